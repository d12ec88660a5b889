//! The examples at the foot of `--help`.

use super::root::Arguments;
use clap::CommandFactory;

/// Each example's arguments and purpose. An example shows in the help of the commands that it names.
const EXAMPLES: [(&str, &str); 45] = [
    ("play --zone weeping_wood --style caster", "try a zone with a throwaway hero"),
    ("play --scenario colossus --design", "tune a boss while it fights"),
    ("serve --listen 0.0.0.0", "host for other computers"),
    ("join INVITATION", "bring the hero that you played last"),
    ("mod new frostbite", "make a mod to begin with"),
    ("mod check frostbite", "find its mistakes"),
    ("mod test frostbite", "run its tests"),
    ("mod test frostbite --coverage --junit tests.xml", "and list the lines that they miss"),
    ("play --mod frostbite --debuggable", "let an editor attach its debugger"),
    ("debug", "what an editor runs, to talk to it on standard input and output"),
    ("mod pack frostbite", "make a zip to hand out"),
    ("mod install frostbite-0.1.0.zip", "load it in every game"),
    ("mod index site", "list the zips in site/, to put on any web server"),
    ("mod indexes --add https://example.org/mods", "let the game fetch from there"),
    ("mod search frost", "look through the added indexes"),
    ("mod install frostbite --index https://example.org/mods", "fetch a mod and what it needs"),
    ("mod update", "fetch newer versions"),
    ("mod profile save winter", "keep these mods under a name, and in a lock file"),
    ("mod profile use winter.lock", "get the same mods as a friend"),
    ("mod new --game rockfall", "make a game of your own"),
    ("export rockfall --target web -o site", "make it a page that anyone can open"),
    ("export --mod frostbite --name Frostbite --target linux -o out", "ship the base game with a mod"),
    ("assets export bone_hound -o hound.glb", "take a model to Blender"),
    ("mod why monster bone_hound --mod frostbite", "see who set each field"),
    ("save export 1", "copy a hero to a file"),
    ("save import freeexile-Lada.fxs", "bring a hero from a browser"),
    ("sim --zone weeping_wood --seed 3 --record run.fxr", "let the bot play, and record it"),
    ("campaign --style ranged --zones 2", "time the first two zones"),
    ("replay run.fxr --watch", "watch a recording"),
    ("balance --scenario colossus --runs 200 --html report.html", "chart a fight"),
    ("balance --zone weeping_wood --against frostbite", "see what a mod changes"),
    ("builds --minutes 10 --html builds.html", "chart the strongest builds"),
    ("builds --mod frostbite --only frostbite:icicle", "see what a new skill can become"),
    ("eval hero.max_life", "ask the game something"),
    ("dump monster bone_hound", "print one definition"),
    ("map gen --zone weeping_wood -o wood.tmx", "make a map to edit in Tiled"),
    ("map gen --zone weeping_wood --seeds 16 -o sheet.png", "compare seeds"),
    ("map info wood.tmx", "check a map"),
    ("map convert wood.tmx wood.fxm", "change its format"),
    ("assets bake --mod frostbite", "bake a mod's models, so that its players need not"),
    ("assets sheet bone_hound -o hound.png", "see a model from all sides"),
    ("shot --zone weeping_wood --tick 600 -o wood.png", "take a picture ten seconds in"),
    ("bench frame --quality low", "time frames on this computer"),
    ("bench sim --monsters 500", "time a crowd"),
    ("completions bash", "print completions for Bash"),
];

/// How many examples the program's own help shows.
const TOP_LEVEL_EXAMPLES: usize = 5;

pub fn command_with_examples() -> clap::Command {
    with_examples(Arguments::command(), "")
}

/// `words` lead to the command, and each is followed by a space.
fn with_examples(command: clap::Command, words: &str) -> clap::Command {
    let matching = EXAMPLES.iter().filter(|(arguments, _)| format!("{arguments} ").starts_with(words));
    let lines: String = matching
        .take(if words.is_empty() { TOP_LEVEL_EXAMPLES } else { usize::MAX })
        .map(|(arguments, purpose)| format!("\n  freeexile {arguments}\n      {purpose}"))
        .collect();
    let command = if lines.is_empty() { command } else { command.after_help(format!("Examples:{lines}")) };
    command.mut_subcommands(|inner| {
        let words = format!("{words}{} ", inner.get_name());
        with_examples(inner, &words)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_command_has_an_example_and_all_of_them_parse() {
        for (arguments, _) in EXAMPLES {
            let words = ["freeexile"].into_iter().chain(arguments.split(' '));
            assert!(command_with_examples().try_get_matches_from(words).is_ok(), "{arguments}");
        }
        for command in command_with_examples().get_subcommands() {
            assert!(command.get_after_help().is_some(), "{}", command.get_name());
        }
    }
}
