-- The widgets as a mod of their own, for games without the base game.

local kit = require("interface.kit")
local screen = require("interface.kit.screen")

screen.back_input = "ui_kit:back"
screen.has_icons = false

ui.element("_kit", kit.begin_frame, true, "world")
ui.element("tooltip", require("interface.kit.tooltip").draw, true, "tooltips")
ui.element("drag", require("interface.kit.drag").draw, false, "tooltips")

exile.export(require("interface.kit.public"))
