-- The title screen's page for the daily challenge. It returns true to go back.

local buttons = require("interface.kit.buttons")
local layout = require("interface.kit.layout")
local styles = require("hero.styles")
local text = require("interface.kit.text")
local window = require("interface.kit.window")

local ABOUT = "One map and one hero of each class, the same for everyone today. Slay the boss as fast as you can. "
  .. "Nothing is saved but the replay, from which anyone can check your time."
local LOOK = { align = "center" }

---@return boolean
return function()
  local name = "daily-" .. ui.today
  local tracks = { text.height(ABOUT, window.fitting_width(480), LOOK), 22, 52, layout.target(34) }
  local room, is_closed =
    window.centered("daily", 480, tracks[1] + tracks[4] + 104, { title = "Daily challenge" })
  local about, code, classes, footer = unpack(layout.rows(room, tracks, 10))
  text.paragraph(about, ABOUT, LOOK)
  text.heading(code, name, { align = "center", literal = true })
  buttons.paged_row("daily", classes, styles.all(), 104, function(cell, style)
    if buttons.button(cell, style.name, { icon = exile.get.item(style.weapon).model, size = 16 }) then
      ui.new_challenge(name, style.id)
    end
  end)
  return buttons.button(layout.centered(200, footer.height, footer), "Back") or is_closed
end
