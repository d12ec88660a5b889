-- The base game's interface, from the bottom layer up. A mod can replace any element by its id.

local extensions = require("interface.extensions")
local kit = require("interface.kit")

exile.survive_errors()

ui.element("_kit", kit.begin_frame, true, "world")
ui.element("world_style", require("interface.world_style"), true, "world")
ui.element("music", require("interface.music"), true, "world")
ui.element("large_map", require("interface.hud.large_map"), false, "world")
ui.element("stick", require("interface.touch.stick"), false, "world")

ui.element("minimap", require("interface.hud.minimap").draw, false, "hud")
ui.element("buttons", require("interface.hud.buttons"), false, "hud")
ui.element("objective", require("interface.hud.objective"), false, "hud")
ui.element("skills", require("interface.hud.skills"), false, "hud")
ui.element("vitals", require("interface.hud.vitals"), false, "hud")
ui.element("class_pool", require("interface.hud.class_pool"), false, "hud")
ui.element("effects", require("interface.hud.effects").draw, false, "hud")
ui.element("party", require("interface.hud.party"), false, "hud")
ui.element("enemy", require("interface.hud.enemy"), false, "hud")
ui.element("scene", require("interface.hud.scene"), false, "hud")
ui.element("hints", require("interface.hud.hints"), false, "hud")

ui.element("panels", require("interface.panels.frame"), false, "panels")

ui.element("item", require("interface.panels.item"), false, "dialogs")
ui.element("question", require("interface.question"), false, "dialogs")
ui.element("menu", require("interface.menu"), false, "dialogs")
ui.element("_click_guard", require("interface.kit.click_guard").draw, false, "dialogs")
ui.element("notices", require("interface.hud.notices"), false, "dialogs")

ui.element("help", require("interface.help"), false, "screens")
ui.element("death", require("interface.screens.death"), false, "screens")
ui.element("ending", require("interface.screens.ending"), false, "screens")
ui.element("chat", require("interface.hud.chat"), false, "screens")
ui.element("pause", require("interface.screens.pause"), false, "screens")
ui.element("title", require("interface.screens.title"), true, "screens")
ui.element("settings", require("interface.screens.settings"), true, "screens")

ui.element("tooltip", require("interface.kit.tooltip").draw, true, "tooltips")
ui.element("drag", require("interface.kit.drag").draw, false, "tooltips")
ui.element("cursor", require("interface.cursor"), true, "tooltips")

ui.loot_filter(require("loot_filter"))

exile.export({
  kit = require("interface.kit.public"),
  add_tab = extensions.add_tab,
  open_tab = extensions.open_tab,
  add_tooltip_lines = extensions.add_tooltip_lines,
  add_item_action = extensions.add_item_action,
})
