-- The skills under the right thumb. A tap uses one on the nearest enemy, and a drag aims it.

local aim = require("interface.touch.aim")
local defs = require("lib.defs")
local layout = require("interface.touch.layout")
local round_button = require("interface.touch.round_button")
local shapes = require("interface.touch.shapes")
local slots = require("interface.hud.slots")
local styles = require("hero.styles")
local theme = require("interface.theme")

local BASIC_ATTACK = 1

---For each slot, whether the finger that holds it has been outside its button.
---@type table<integer, boolean>
local has_left = {}

---@param view exile.Summary
---@param index integer
---@param skill exile.Skill
---@param disc base.Disc
---@param finger exile.Finger
local function attack(view, index, skill, disc, finger)
  local _, _, distance = shapes.offset(disc, finger.at)
  local is_outside = finger.dragged and distance > disc.radius
  has_left[index] = is_outside or has_left[index] and not finger.began
  -- A channel or a charge lasts while the finger stays.
  local is_held = index == BASIC_ATTACK or skill.channel ~= nil or skill.charge ~= nil
  if is_outside then
    local slot = view.slots[index]
    local aimed = aim.from_drag(view, skill, disc, finger.at)
    aim.draw(view, skill, aimed, slot.affordable and slot.cooldown <= 0)
    ui.circle({ x = finger.at.x, y = finger.at.y, radius = 16, color = theme.with_alpha(skill.color, 0.5) })
    if is_held or finger.lifted then
      ui.use_skill(index, aim.point(view, aimed.degrees, aimed.tiles))
    end
  elseif is_held or finger.lifted and not has_left[index] then
    ui.use_skill(index)
  elseif has_left[index] then
    -- The thumb hides its button, and the eyes are on the hero.
    local hero = view.hero_point
    ui.label({ text = "Cancel", x = hero.x, y = hero.y + 22, size = 16, align = "center", color = theme.BAD })
  end
end

---@param view exile.Summary
---@return table<integer, base.Disc> discs By slot.
local function place_slots(view)
  local discs = {}
  local draughts = 0
  -- The chat's button has the first spare place.
  local spares = ui.coop and 1 or 0
  for index, slot in ipairs(view.slots) do
    local skill = defs.find("skill", slot.skill)
    if index <= styles.SLOT_COUNT then
      discs[index] = layout.skill(index)
    elseif skill and skill.purpose ~= "other" and draughts < layout.DRAUGHT_COUNT then
      draughts = draughts + 1
      discs[index] = layout.draught(draughts)
    elseif skill then
      spares = spares + 1
      discs[index] = layout.spare(spares)
    end
  end
  return discs
end

---@param view exile.Summary
return function(view)
  if not layout.has_controls(view) then
    return
  end
  local dodge = layout.dodge()
  local dodging = round_button.finger("dodge", dodge)
  round_button.draw(dodge, "icon_dodge", "#c8e4ff", dodging ~= nil)
  if dodging and dodging.began then
    ui.press("dodge")
  end
  if view.prompt then
    local use = layout.use()
    local using = round_button.finger("use", use)
    round_button.draw(use, nil, theme.GOLD, using ~= nil)
    ui.picture({ model = "skin_cursor_use", x = use.x - 11, y = use.y - 13, size = 56 })
    if using and using.began then
      ui.press("use")
    end
  end
  local discs = place_slots(view)
  local held = {}
  for index, slot in ipairs(view.slots) do
    local disc, skill = discs[index], defs.find("skill", slot.skill)
    -- An empty slot takes its finger too, or a thumb that slips would send the hero there.
    local finger = disc and round_button.finger("slot_" .. index, disc)
    if skill then
      round_button.draw_skill(view, disc, slot, skill, finger ~= nil)
      held[#held + 1] = finger and { index = index, skill = skill, finger = finger } or nil
    elseif disc then
      round_button.draw_empty(disc, slots.unlock_level(view, index) ~= nil)
    end
  end
  for _, hold in ipairs(held) do
    if hold.skill.purpose == "attack" then
      attack(view, hold.index, hold.skill, discs[hold.index], hold.finger)
    elseif hold.finger.began then
      ui.use_skill(hold.index)
    end
  end
end
