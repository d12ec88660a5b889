-- What a dead hero's player sees.

local boxes = require("interface.boxes")
local sizes = require("interface.sizes")
local state = require("interface.state")
local theme = require("interface.theme")
local widgets = require("interface.widgets")

local SECONDS_FADING = 1.2

---@type number?
local died_at = nil

---@param view exile.Summary
return function(view)
  local death = view.shown.base_death
  if view.hero.life > 0 then
    died_at = nil
  elseif not died_at then
    died_at = view.time
  end
  if not (death and died_at) then
    return
  end
  local alpha = math.min((view.time - died_at) / SECONDS_FADING, 1)
  local x = view.width / 2
  local y = view.height * 0.4
  local width = math.max(view.width - 20, 1)
  ui.focus()
  widgets.backdrop(view, theme.with_alpha("#180204", alpha * 0.7))
  ui.label({
    text = "You have died",
    x = x,
    y = y - 50,
    size = 44,
    width = width,
    align = "center",
    color = theme.with_alpha("#d83830", alpha),
  })
  -- A player who is still pressing buttons must not miss this screen.
  if alpha == 1 then
    ui.label({
      text = death.killer and "Slain by " .. death.killer or "",
      x = x,
      y = y,
      size = 17,
      width = width,
      align = "center",
    })
    ui.label({
      text = death.cost or "",
      x = x,
      y = y + 26,
      size = 14,
      width = width,
      align = "center",
      color = theme.DIM,
    })
    if view.shown.base_party then
      local text = view.shown.base_tended and "A friend is raising you"
        or "A friend who stands by you can raise you here"
      ui.label({ text = text, x = x, y = y + 126, size = 14, width = width, align = "center" })
      widgets.bar(boxes.new(x - 120, y + 142, 240, 6), view.shown.base_tended or 0, theme.GOOD, "#30a060")
    end
    local is_clicked = widgets.button(
      boxes.new(x - 120, y + 60, 240, sizes.target(view, 42)),
      "Rise at home",
      { selected = true, size = 17 }
    )
    if is_clicked or (view.pressed["base:use"] and not state.open.screen) then
      ui.request("rise")
    end
  end
end
