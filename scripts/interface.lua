-- The base game's interface, from the bottom layer up. A mod can replace any element by its id.

ui.element("vitals", require("interface.vitals"))
ui.element("skills", require("interface.skills"))
ui.element("objective", require("interface.objective"))
ui.element("satchel", require("interface.satchel"))
ui.element("enemy", require("interface.enemy"))
ui.element("notices", require("interface.notices"))
ui.element("help", require("interface.help"))
ui.element("menu", require("interface.menu"))
