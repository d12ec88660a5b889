-- The screens, from the bottom layer up.

ui.element("hud", require("screens.hud"), false, "hud")
ui.element("choices", require("screens.choices"), false, "dialogs")
ui.element("ending", require("screens.ending"), false, "screens")
ui.element("pause", require("screens.pause"), false, "screens")
ui.element("title", require("screens.title"), true, "screens")

ui.set_world_style({ plates = { when = "hurt" }, map = { visible = false } })
