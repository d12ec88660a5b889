//! An editor that speaks to `freeexile debug`.

use crate::harness::*;
use serde_json::{Value as Json, json};
use std::{
    collections::VecDeque,
    io::{BufRead, BufReader, Read, Write},
    process::{Child, Stdio},
    sync::mpsc::{Receiver, channel},
    time::Duration,
};

/// A mod whose lines are found by their comments. It spoils its purse at tick 600, and fails for that at tick 3000.
pub const BANK: &str = r#"local FEE = 3
local function interest(amount)
  local earned = amount + 1 -- interest
  return earned -- returning
end
exile.on("hero_created", function(event)
  exile.state.purse = { coins = 10, owner = event.hero } -- opening
  event.hero:set_bonus("bank", { life = 1e6 })
end)
exile.every(1, function(event)
  local purse = exile.state.purse -- first
  local seconds = event.ticks / 60 -- second
  exile.state.paid = interest(seconds) + FEE -- paying
  if seconds == 10 then
    purse.coins = tostring(interest(purse.coins)) .. " coins" -- spoiling
  end
  if seconds == 50 then
    print(purse.coins + 1) -- failing
  end
end)
"#;

pub const SIM: &str = "sim --zone titans_grave --ticks 3100 --mod bank --json";

pub fn line_of(source: &str, mark: &str) -> u64 {
    source.lines().position(|line| line.ends_with(&format!("-- {mark}"))).expect(mark) as u64 + 1
}

pub fn line(mark: &str) -> u64 {
    line_of(BANK, mark)
}

pub fn bank() -> TestDir {
    let dir = TestDir::new();
    dir.write_mod("bank", BANK);
    dir
}

pub struct Editor {
    process: Child,
    messages: Receiver<Json>,
    events: VecDeque<Json>,
    last_seq: u64,
    /// All that has been written to the console.
    pub output: String,
}

fn read_message(stream: &mut impl BufRead) -> Option<Json> {
    let mut header = String::new();
    stream.read_line(&mut header).ok()?;
    let length: usize = header.strip_prefix("Content-Length: ")?.trim().parse().unwrap();
    let mut body = vec![0; length + 2];
    stream.read_exact(&mut body).ok()?;
    Some(serde_json::from_slice(&body).unwrap())
}

impl Editor {
    pub fn new(dir: &TestDir) -> Self {
        let mut command = dir.command(&["debug"]);
        let mut process =
            command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        let mut stream = BufReader::new(process.stdout.take().unwrap());
        let (sender, messages) = channel();
        std::thread::spawn(
            move || while read_message(&mut stream).is_some_and(|it| sender.send(it).is_ok()) {},
        );
        let mut editor =
            Self { process, messages, events: VecDeque::new(), last_seq: 0, output: String::new() };
        editor.ask("initialize", json!({ "adapterID": "freeexile" }));
        editor.event("initialized");
        editor
    }

    /// Launches a command line with these breakpoints in the mod `bank`.
    pub fn launch(dir: &TestDir, command_line: &str, breakpoints: Json) -> Self {
        let mut editor = Self::new(dir);
        editor.ask("launch", json!({ "args": command_line.split(' ').collect::<Vec<_>>() }));
        editor.break_at(dir, breakpoints);
        editor.ask("configurationDone", Json::Null);
        editor
    }

    pub fn break_at(&mut self, dir: &TestDir, breakpoints: Json) -> Json {
        let source = json!({ "path": dir.path("bank/init.lua") });
        self.ask("setBreakpoints", json!({ "source": source, "breakpoints": breakpoints }))["breakpoints"]
            .clone()
    }

    pub fn send_bytes(&mut self, bytes: &[u8]) {
        self.process.stdin.as_mut().unwrap().write_all(bytes).unwrap();
    }

    pub fn send_body(&mut self, body: &[u8]) {
        self.send_bytes(&[format!("Content-Length: {}\r\n\r\n", body.len()).as_bytes(), body].concat());
    }

    #[track_caller]
    fn receive(&mut self) -> Json {
        let Ok(message) = self.messages.recv_timeout(Duration::from_secs(120)) else {
            self.process.kill().unwrap();
            let mut log = String::new();
            self.process.stderr.take().unwrap().read_to_string(&mut log).unwrap();
            panic!("the debugger is silent: {log}\n{}", self.output);
        };
        if message["event"] == "output" {
            self.output += message["body"]["output"].as_str().unwrap();
        }
        message
    }

    #[track_caller]
    pub fn response(&mut self) -> Json {
        loop {
            let message = self.receive();
            if message["type"] == "response" {
                return message;
            }
            self.events.push_back(message);
        }
    }

    #[track_caller]
    pub fn try_to(&mut self, command: &str, arguments: Json) -> Result<Json, String> {
        self.last_seq += 1;
        let request =
            json!({ "seq": self.last_seq, "type": "request", "command": command, "arguments": arguments });
        self.send_body(request.to_string().as_bytes());
        let response = self.response();
        assert_eq!((&response["request_seq"], &response["command"]), (&request["seq"], &request["command"]));
        match response["success"].as_bool().unwrap() {
            true => Ok(response["body"].clone()),
            false => Err(response["message"].as_str().unwrap().into()),
        }
    }

    #[track_caller]
    pub fn ask(&mut self, command: &str, arguments: Json) -> Json {
        self.try_to(command, arguments).unwrap()
    }

    /// The body of the next such event. A stop or an end that comes instead is a failure.
    #[track_caller]
    pub fn event(&mut self, name: &str) -> Json {
        loop {
            let event = self.events.pop_front().unwrap_or_else(|| self.receive());
            if event["event"] == name {
                return event["body"].clone();
            }
            assert!(event["event"] != "stopped" && event["event"] != "exited", "{event}\n{}", self.output);
        }
    }

    #[track_caller]
    pub fn frames(&mut self) -> Vec<Json> {
        self.ask("stackTrace", json!({ "threadId": 1 }))["stackFrames"].as_array().unwrap().clone()
    }

    /// Waits for a stop, and returns its reason and its line.
    #[track_caller]
    pub fn stop(&mut self) -> (String, u64) {
        let reason = self.event("stopped")["reason"].as_str().unwrap().into();
        (reason, self.frames()[0]["line"].as_u64().unwrap())
    }

    /// Makes a step of any kind, and returns the line that it ends at.
    #[track_caller]
    pub fn step(&mut self, command: &str) -> u64 {
        self.ask(command, json!({ "threadId": 1 }));
        self.stop().1
    }

    #[track_caller]
    pub fn try_eval(&mut self, code: &str) -> Result<String, String> {
        let body = self.try_to("evaluate", json!({ "expression": code, "frameId": 1, "context": "repl" }))?;
        Ok(body["result"].as_str().unwrap().into())
    }

    #[track_caller]
    pub fn eval(&mut self, code: &str) -> String {
        self.try_eval(code).unwrap()
    }

    /// Unfolds a scope of the top frame, and then each of these children in turn.
    #[track_caller]
    pub fn variable(&mut self, names: &[&str]) -> Json {
        let mut listed = self.ask("scopes", json!({ "frameId": 1 }))["scopes"].clone();
        let mut found = Json::Null;
        for name in names {
            if !found.is_null() {
                let reference = &found["variablesReference"];
                listed =
                    self.ask("variables", json!({ "variablesReference": reference }))["variables"].clone();
            }
            let entry = listed.as_array().unwrap().iter().find(|it| it["name"] == *name);
            found = entry.unwrap_or_else(|| panic!("no {name} in {listed}")).clone();
        }
        found
    }

    /// Lets the program run to its end with no more stops, and returns its exit code.
    #[track_caller]
    pub fn finish(&mut self, dir: &TestDir) -> Json {
        self.break_at(dir, json!([]));
        self.ask("setDataBreakpoints", json!({ "breakpoints": [] }));
        self.ask("setExceptionBreakpoints", json!({ "filters": [] }));
        self.ask("continue", json!({ "threadId": 1 }));
        self.event("exited")["exitCode"].clone()
    }

    /// The JSON that the program has printed.
    pub fn result(&self) -> Json {
        self.output
            .lines()
            .find_map(|line| serde_json::from_str(line).ok().filter(Json::is_object))
            .expect(&self.output)
    }

    pub fn exit_code(&mut self) -> Option<i32> {
        self.process.wait().unwrap().code()
    }
}

impl Drop for Editor {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}
