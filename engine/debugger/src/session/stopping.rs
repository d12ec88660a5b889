//! A stop: it is announced, and requests are answered until one lets time pass.

use super::{
    configuration::THREAD,
    inspection::Inspection,
    state::{Goal, Intent, Reason, Resume, Session, Stop},
};
use crate::{
    position::Step,
    protocol::{Incoming, Request, arguments},
};
use serde_json::{Value as Json, json};

const WHO: &str = "who ";

fn stopped_event(reason: &Reason) -> Json {
    let (name, text) = match reason {
        Reason::Entry => ("entry", None),
        Reason::Pause => ("pause", None),
        Reason::Step => ("step", None),
        Reason::End => ("step", Some("The program has ended. You can still go back.".into())),
        Reason::Breakpoint(_) => ("breakpoint", None),
        Reason::WillChange(change) => {
            ("data breakpoint", Some(format!("This line is about to change {change}")))
        }
        Reason::HasChanged(change, _) => ("data breakpoint", Some(format!("This line has changed {change}"))),
        Reason::Error(problem) => ("exception", Some(problem.message.clone())),
    };
    let mut event = json!({ "reason": name, "threadId": THREAD, "allThreadsStopped": true });
    if let Some(text) = text {
        event["description"] = text.as_str().into();
        event["text"] = text.into();
    }
    if let Reason::Breakpoint(id) = reason {
        event["hitBreakpointIds"] = json!([id]);
    }
    event
}

/// The value whose last change a request asks for, if it does.
fn asked_place(request: &Request) -> Option<Result<arguments::Place, String>> {
    if request.command == "lastChange" {
        return Some(request.parse());
    }
    let evaluate: arguments::Evaluate = request.parse().ok().filter(|_| request.command == "evaluate")?;
    let is_typed = evaluate.context.is_none_or(|context| context == "repl");
    if is_typed && evaluate.expression.trim() == WHO.trim() {
        return Some(Err("say which value, as in `who exile.state.gold`".into()));
    }
    let code = evaluate.expression.trim_start().strip_prefix(WHO).filter(|_| is_typed)?;
    let is_lua = !code.trim_start().starts_with(|letter: char| letter.is_ascii_alphabetic() || letter == '_');
    (!is_lua).then(|| {
        Ok(arguments::Place { variables_reference: None, name: code.into(), frame_id: evaluate.frame_id })
    })
}

impl Session {
    /// A step beyond the last line must not end the session, and with it the history.
    pub fn stop_at_end(&self) {
        if matches!(*self.intent.borrow(), Intent::Step(_)) {
            let position = self.cursor.borrow().position();
            self.stop_in_present(Stop { vm: None, position, reason: Reason::End });
        }
    }

    pub(super) fn serve(&self, stop: &Stop) -> Resume {
        let outlet = &self.connection.outlet;
        let mut inspection = Inspection::new(self, stop);
        if stop.vm.is_some() {
            self.last_stop.set(self.cursor.borrow().last_point);
        }
        let event = stopped_event(&stop.reason);
        if let Reason::HasChanged(..) | Reason::End = stop.reason {
            outlet.say(event["text"].as_str().unwrap_or_default());
        }
        outlet.event("stopped", event);
        self.intent.take();
        while self.is_active.get() {
            let request = match self.connection.wait() {
                Incoming::Request(request) => request,
                closed => {
                    self.configure(closed);
                    continue;
                }
            };
            match self.resume_for(&request, stop, &mut inspection) {
                Some(Ok(resume)) => return resume,
                Some(Err(why)) => outlet.respond(&request, Err(why)),
                None => match inspection.answer(&request) {
                    Some(answer) => outlet.respond(&request, answer),
                    None => self.configure(Incoming::Request(request)),
                },
            }
        }
        Resume::Forward
    }

    /// Carries out a request that lets time pass. `None` for any other.
    fn resume_for(
        &self,
        request: &Request,
        stop: &Stop,
        inspection: &mut Inspection,
    ) -> Option<Result<Resume, String>> {
        let step = || {
            let owner = inspection
                .frames()
                .first()
                .map(|(_, chunk, _)| self.sources.borrow().get(*chunk).owner.clone());
            self.cursor.borrow().step(owner.unwrap_or_default())
        };
        let to_depth = |depth: fn(u32) -> u32| {
            let mut step = step();
            step.max_depth = depth(step.max_depth);
            Intent::Step(step)
        };
        let (intent, resume) = match &*request.command {
            "continue" => (Intent::Continue, Resume::Forward),
            "next" => (Intent::Step(step()), Resume::Forward),
            "stepIn" => (to_depth(|_| Step::ANY_DEPTH), Resume::Forward),
            "stepOut" => (to_depth(|depth| depth.saturating_sub(1)), Resume::Forward),
            "stepBack" => (Intent::Continue, Resume::Backward(Goal::Step(step()))),
            "reverseContinue" => (Intent::Continue, Resume::Backward(Goal::Breakpoint)),
            _ => match asked_place(request)?.and_then(|place| inspection.data_path(&place)) {
                Ok(path) => (Intent::Continue, Resume::Backward(Goal::Change(path, request.clone()))),
                Err(why) => return Some(Err(why)),
            },
        };
        if let Resume::Backward(goal) = &resume {
            let is_unrecorded = stop.vm.is_some() && !self.cursor.borrow().is_recorded();
            if self.moment().is_none() || is_unrecorded && matches!(goal, Goal::Step(_)) {
                return Some(Err(
                    "loading and drawing are not recorded, so there is no step back from here".into()
                ));
            }
        }
        self.intent.replace(intent);
        self.connection.clear_interruption();
        let outlet = &self.connection.outlet;
        match resume {
            Resume::Backward(Goal::Change(..)) => {
                outlet.event("continued", json!({ "threadId": THREAD, "allThreadsContinued": true }));
            }
            _ => outlet.respond(request, Ok(json!({ "allThreadsContinued": true }))),
        }
        Some(Ok(resume))
    }
}
