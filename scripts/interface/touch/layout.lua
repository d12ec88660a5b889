-- Where the parts of the HUD lie on a touch screen. The lower corners are the thumbs', so what is only read lies
-- between them, or on an upright screen at the top.

local boxes = require("interface.boxes")
local state = require("interface.state")

local layout = { STICK_RADIUS = 52 }

local GLOBE_RADIUS = 28
-- What the menu buttons and the margins leave of an upright screen's width is for the globes.
local MENU_WIDTH = 276

-- The buttons around the basic attack, as offsets from it.
local SKILLS = { { -104, 24 }, { -102, -42 }, { -46, -102 }, { 22, -106 } }
-- The dodge comes first, and then the draughts.
local OUTER_WIDE = { { -170, 24 }, { -166, -44 }, { -110, -106 } }
local OUTER_UPRIGHT = { { -108, -110 }, { -44, -166 }, { 22, -170 } }

layout.DRAUGHT_COUNT = #OUTER_WIDE - 1

---@alias base.Disc { x: number, y: number, radius: number }

---@param view exile.Summary
---@return boolean
function layout.is_upright(view)
  return view.width < view.height
end

---Whether the thumbs' controls show.
---@param view exile.Summary
---@return boolean
function layout.has_controls(view)
  local is_busy = view.menu or state.open.panel or state.open.screen
  return view.device == "touch" and not is_busy and view.hero.life > 0
end

---@param view exile.Summary
---@return base.Box region In which a finger takes the stick.
---@return exile.Point rest
function layout.stick(view)
  local is_upright = layout.is_upright(view)
  local height = math.min(view.height * (is_upright and 0.38 or 0.62), 360)
  local width = math.min(view.width * (is_upright and 0.48 or 0.38), 400)
  return boxes.new(0, view.height - height, width, height),
    { x = is_upright and 84 or 112, y = view.height - 96 }
end

---@param view exile.Summary
---@param offset number[]
---@param radius number
---@return base.Disc
local function from_attack(view, offset, radius)
  return { x = view.width - 68 + offset[1], y = view.height - 68 + offset[2], radius = radius }
end

---@param view exile.Summary
---@param slot integer One of the style's slots.
---@return base.Disc
function layout.skill(view, slot)
  return slot == 1 and from_attack(view, { 0, 0 }, 42) or from_attack(view, SKILLS[slot - 1], 27)
end

---@param view exile.Summary
---@return base.Disc
function layout.dodge(view)
  return from_attack(view, (layout.is_upright(view) and OUTER_UPRIGHT or OUTER_WIDE)[1], 27)
end

---@param view exile.Summary
---@param number integer
---@return base.Disc
function layout.draught(view, number)
  return from_attack(view, (layout.is_upright(view) and OUTER_UPRIGHT or OUTER_WIDE)[number + 1], 23)
end

---A place near the menu buttons for what is seldom used, and must not be hit in a fight.
---@param view exile.Summary
---@param number integer
---@return base.Disc
function layout.spare(view, number)
  local minimap = boxes.minimap(view)
  if layout.is_upright(view) then
    return { x = view.width + 16 - number * 50, y = minimap.y + minimap.height + 80, radius = 22 }
  end
  return { x = minimap.x + 20 - number * 50, y = minimap.y + 22, radius = 22 }
end

---@param view exile.Summary
---@return { life: exile.Point, mana: exile.Point, radius: number, experience: base.Box }
function layout.vitals(view)
  if layout.is_upright(view) then
    local radius = math.max(math.min((view.width - MENU_WIDTH) / 4, GLOBE_RADIUS), 16)
    local minimap = boxes.minimap(view)
    local y = minimap.y + minimap.height + 26
    return {
      life = { x = 14 + radius, y = y },
      mana = { x = 22 + 3 * radius, y = y },
      radius = radius,
      experience = boxes.new(14, y + 42, 122, 0),
    }
  end
  local middle, y = view.width / 2, view.height - 52
  local spread = math.max(math.min((view.width - 640) / 2, 100), 32)
  return {
    life = { x = middle - spread, y = y },
    mana = { x = middle + spread, y = y },
    radius = GLOBE_RADIUS,
    experience = boxes.new(middle - spread - GLOBE_RADIUS, view.height - 11, 2 * (spread + GLOBE_RADIUS), 0),
  }
end

return layout
