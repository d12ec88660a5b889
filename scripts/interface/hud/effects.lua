-- The icons of buffs and ailments, with the time that is left of each.

local cards = require("interface.cards")
local defs = require("lib.defs")
local dock = require("interface.kit.dock")
local layout = require("interface.kit.layout")
local screen = require("interface.kit.screen")
local skin = require("interface.kit.skin")
local text = require("interface.kit.text")
local theme = require("interface.theme")
local tooltip = require("interface.kit.tooltip")

local TIMER_HEIGHT = 14
local GAP = 3
local MAX_ROWS = 2

local effects = {}

---The most seconds that each of the hero's effects has had since it began.
---@type table<string, number>
local durations = {}

---The effects that players are shown, ailments last.
---@param stacks table<string, integer>
---@return exile.Effect[]
function effects.marked(stacks)
  local found, ailments = {}, {}
  for id in exile.sorted_pairs(stacks) do
    local effect = defs.find("effect", id)
    if effect and (effect.mark or effect.icon) then
      table.insert(effect.ailment and ailments or found, effect)
    end
  end
  for _, ailment in ipairs(ailments) do
    found[#found + 1] = ailment
  end
  return found
end

---@param box base.Box
---@param effect exile.Effect
---@param stacks integer
---@param spent number? The share of its time that has passed.
function effects.draw_icon(box, effect, stacks, spent)
  local color = effect.mark or theme.GOLD
  skin.fill(layout.inset(box, 1), { color = "#0c0a0ef0", fade = theme.with_alpha(color, 0.45) })
  if effect.icon then
    skin.icon(layout.inset(box, 3), effect.icon)
  else
    skin.icon(layout.inset(box, box.width / 4), "skin_gem", color)
  end
  if spent then
    skin.fill(layout.box(box.x, box.y, box.width, box.height * spent), { color = "#06050898" })
  end
  skin.border(box, effect.ailment and "#f05040" or theme.BRONZE)
  if stacks > 1 then
    local corner = layout.box(box.x, box.y + box.height - 14, box.width - 2, 13)
    text.label(corner, tostring(stacks), { size = 12, align = "right", shadow = "outline" })
  end
end

---@param view exile.Summary
function effects.draw(view)
  local known = durations
  durations = {}
  for id, seconds in pairs(view.effect_seconds) do
    durations[id] = math.max(known[id] or 0, seconds, 0.01)
  end
  -- A boss's words need the room.
  if view.shown.base_scene then
    return
  end
  local marked = effects.marked(view.hero.effects)
  local name = (screen.is_touch or screen.is_narrow) and "top_left" or "bottom_left"
  local side = (screen.is_touch or screen.is_short) and 30 or 38
  local per_row = math.max(math.floor(dock.width(name) / (side + GAP)), 1)
  local cells = {}
  for index = 1, math.min(#marked, per_row * MAX_ROWS) do
    local place = (index - 1) % per_row + 1
    if place == 1 then
      cells =
        layout.columns(dock.reserve(name, per_row * (side + GAP) - GAP, side + TIMER_HEIGHT), per_row, GAP)
    end
    local effect = marked[index]
    local stacks, seconds = view.hero.effects[effect.id], view.effect_seconds[effect.id]
    local icon, timer = unpack(layout.rows(cells[place], { side, "*" }, 0))
    effects.draw_icon(icon, effect, stacks, seconds and 1 - seconds / durations[effect.id])
    if seconds then
      local whole = math.ceil(seconds)
      text.label(
        timer,
        ("%d:%02d"):format(whole / 60, whole % 60),
        { size = 11, align = "center", shadow = "outline" }
      )
    end
    tooltip.offer(icon, function()
      return cards.effect(effect, stacks)
    end)
  end
end

return effects
