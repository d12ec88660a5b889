-- The texts that players read and that `freeexile mod extract` finds in no other script: those of the engine, and the
-- templates of composed ones. Nothing requires this file; only the extractor reads it.

---The extractor takes whatever is given to a function of this name.
---@param text string
---@return string
local function translate(text)
  return text
end

-- Texts that the scripts put together from parts.
translate("{1} {2}")
translate("{1}: {2}")
translate("{1}, {2}")
translate("{1} ({2})")
translate("{1}\n{2}")

-- Shorter templates would fit these, and put their words in a wrong order.
translate("{1} weapon damage")
translate("Level {1}, {2}, {3}:{4} played")
translate("{1}, {2}:{3} played")

-- The extractor takes this for an id.
translate("[icon:base:icon_lock] Locked")

-- The second halves of rare items' titles, from gear/rolling.lua.
translate("bite")
translate("ward")
translate("song")
translate("mark")
translate("shroud")
translate("brand")
translate("veil")
translate("thirst")
translate("keep")
translate("whisper")
translate("fall")
translate("call")

-- Monsters with the name of an effect before their own.
translate("Humming {1}")
translate("Elder {1}")
translate("Fiery {1}")
translate("Hulking {1}")
translate("Icy {1}")
translate("Ironclad {1}")
translate("Keybearer {1}")
translate("Leeching {1}")
translate("Magic {1}")
translate("Rabid {1}")
translate("Savage {1}")
translate("Swift {1}")
translate("Undying {1}")
translate("Wintry {1}")

-- The same in a death's recap, where the effect belongs to the monster and not to its skill.
translate("Humming {1}: {2}")
translate("Elder {1}: {2}")
translate("Fiery {1}: {2}")
translate("Hulking {1}: {2}")
translate("Icy {1}: {2}")
translate("Ironclad {1}: {2}")
translate("Keybearer {1}: {2}")
translate("Leeching {1}: {2}")
translate("Magic {1}: {2}")
translate("Rabid {1}: {2}")
translate("Savage {1}: {2}")
translate("Swift {1}: {2}")
translate("Undying {1}: {2}")
translate("Wintry {1}: {2}")

-- The names of keys.
translate("LMB")
translate("RMB")
translate("MMB")
translate("UP")
translate("Down")
translate("Left")
translate("Right")
translate("Space")
translate("Tab")
translate("Right shift")
translate("Start")
translate("LB")
translate("LS")
translate("LT")
translate("RB")
translate("RS")
translate("RT")

-- The engine's prompts and notices.
translate("Take")
translate("Use")
translate("The host's disk is failing. Until it works, your progress is saved only when you leave")
translate("That was too much at once, and the host has left some of it out")
translate("Your progress cannot be kept: {1}")

-- The dialogs for hosting.
translate("Host a game")
translate("A browser can join a game, but cannot host one. Export your hero to the desktop game for that.")
translate("This computer")
translate("My network")
translate("Close")
translate(
  "Up to {1} friends can join this game with their own heroes. They get your mods, and time no longer stops."
)
translate("From where may they come? Only those with your invitation are let in.")
translate("Hosting")
translate("Copy")
translate("Copied")
translate("Stop hosting")
translate("Give your friends this invitation:")
translate("Nobody has joined yet.")
translate("Here: {1}")
translate("{1} (away)")

-- The dialogs for visiting.
translate("Join a friend")
translate("Join")
translate("Paste")
translate("Paste or type the invitation. Your hero keeps all that it gains there.")
translate("Joining")
translate("Leave")
translate("Calling {1} ...")
translate("Fetching mods: {1}%")
translate("The host is silent. Your hero waits there for a minute ...")
translate("Visiting")
translate("Go home")
translate("You are a guest at {1}.")
translate("Fetch the host's mods?")
translate("Fetch")
translate("{1} ({2} KiB)")
translate("{1}\nand {2} more ({3} KiB)")
translate("They run in a sandbox, with no access to your files or the network, and are not installed.")
translate("Any host can change your hero. The title screen can restore it as it was before the visit.")
translate("The visit is over")

-- The usual reasons why a visit ends or cannot begin.
translate("You have left the game.")
translate("The host has ended the game.")
translate("The connection to the host is lost.")
translate("The game is full: it has {1} players.")
translate("This hero has joined again from elsewhere.")
translate("Joining took too long.")
translate("The host has FreeExile {1}, and you have {2}; both need the same version.")
translate("The host does not know this invitation; ask for a new one.")
translate("An invitation looks like 192.168.1.20:27431/ and then 32 letters and digits.")
translate("The invitation is damaged: {1}.")
translate("a key has 32 characters, and this one has {1}")
translate("a key has only digits and the letters a to f")

-- The questions about mods and settings.
translate("Cancel")
translate("A mod is older than this game")
translate("Open anyway (Y)")
translate("Load it anyway (Y)")
translate("{1}: played with {2}, and now {3}")
translate("{1}\nand {2} more")
translate("An older mod may misread or lose what a newer one has stored. Updating it is safer.")
translate("If you go on, the game as it is now stays as a backup.")
translate("Install this mod?")
translate("Install (Y)")
translate("{1}, in place of {2}")
translate("It runs in a sandbox, and can change the games that you play with it.")
translate("Keep these settings?")
translate("Keep (Y)")
translate("Discard")
translate("They were changed during the visit, on the host's screens.")
translate("keys for {1}: {2}")
translate("keys for {1}: its own")

-- The mod screen, and the description in mod.toml.
translate("Drop a mod's zip here, or open it in Files and mods")
translate("Drop a mod's folder or zip here, or into {1}")
translate("Always")
translate("On")
translate("Off")
translate("Spare")
translate("Broken")
translate("Yes")
translate("No")
translate("The base game. It is a mod like any other.")
