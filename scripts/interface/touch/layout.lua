-- Where the parts of the HUD lie on a touch screen. The lower corners are the thumbs', so what is only read lies
-- between them, or on an upright screen at the top.

local dock = require("interface.kit.dock")
local layout = require("interface.kit.layout")
local minimap = require("interface.hud.minimap")
local screen = require("interface.kit.screen")
local state = require("interface.state")

local touch_layout = { STICK_RADIUS = 52 }

local GLOBE_RADIUS = 28
-- Below the objective, even if that takes two lines.
local UPRIGHT_GLOBES_Y = 126
-- What the menu buttons and the margins leave of an upright screen's width is for the globes.
local MENU_WIDTH = 276

-- The buttons around the basic attack, as offsets from it.
local SKILLS = { { -104, 24 }, { -102, -42 }, { -46, -102 }, { 22, -106 } }
-- The dodge comes first, and then the draughts.
local OUTER_WIDE = { { -170, 24 }, { -166, -44 }, { -110, -106 } }
local OUTER_UPRIGHT = { { -108, -110 }, { -44, -166 }, { 22, -170 } }

touch_layout.DRAUGHT_COUNT = #OUTER_WIDE - 1

---@alias base.Disc { x: number, y: number, radius: number }

---Whether the thumbs' controls show.
---@param view exile.Summary
---@return boolean
function touch_layout.has_controls(view)
  local is_busy = view.menu or state.open.panel or state.open.screen
  return view.device == "touch" and not is_busy and view.hero.life > 0
end

---@return base.Box region In which a finger takes the stick.
---@return exile.Point rest
function touch_layout.stick()
  local is_upright = screen.is_upright
  local height = math.min(screen.height * (is_upright and 0.38 or 0.62), 360)
  local width = math.min(screen.width * (is_upright and 0.48 or 0.38), 400)
  return layout.box(0, screen.height - height, width, height),
    { x = is_upright and 84 or 112, y = screen.height - 96 }
end

---@param offset number[]
---@param radius number
---@return base.Disc
local function from_attack(offset, radius)
  return { x = screen.width - 68 + offset[1], y = screen.height - 68 + offset[2], radius = radius }
end

---@param slot integer One of the style's slots.
---@return base.Disc
function touch_layout.skill(slot)
  return slot == 1 and from_attack({ 0, 0 }, 42) or from_attack(SKILLS[slot - 1], 27)
end

---@return base.Disc
function touch_layout.dodge()
  return from_attack((screen.is_upright and OUTER_UPRIGHT or OUTER_WIDE)[1], 27)
end

---@param number integer
---@return base.Disc
function touch_layout.draught(number)
  return from_attack((screen.is_upright and OUTER_UPRIGHT or OUTER_WIDE)[number + 1], 23)
end

---A place near the menu buttons for what is seldom used, and must not be hit in a fight.
---@param number integer
---@return base.Disc
function touch_layout.spare(number)
  local map = minimap.box()
  if screen.is_upright then
    return { x = screen.width + 16 - number * 50, y = map.y + map.height + 82, radius = 22 }
  end
  return { x = map.x + 20 - number * 50, y = map.y + 22, radius = 22 }
end

---@return { life: exile.Point, mana: exile.Point, radius: number, experience: base.Box }
function touch_layout.vitals()
  if screen.is_upright then
    local radius = math.max(math.min((screen.width - MENU_WIDTH) / 4, GLOBE_RADIUS), 16)
    local y = UPRIGHT_GLOBES_Y
    return {
      life = { x = 14 + radius, y = y },
      mana = { x = 22 + 3 * radius, y = y },
      radius = radius,
      experience = layout.box(14, y + 42, 122, 0),
    }
  end
  local middle, y = screen.width / 2, screen.height - 52
  local spread = math.max(math.min((screen.width - 640) / 2, 100), 32)
  return {
    life = { x = middle - spread, y = y },
    mana = { x = middle + spread, y = y },
    radius = GLOBE_RADIUS,
    experience = layout.box(
      middle - spread - GLOBE_RADIUS,
      screen.height - 11,
      2 * (spread + GLOBE_RADIUS),
      0
    ),
  }
end

---The button that uses the nearest thing, while there is one.
---@return base.Disc
function touch_layout.use()
  local offset = screen.is_upright and { -104, -176 } or { -44, -166 }
  return from_attack(offset, 24)
end

---Keeps the docks clear of the globes and the thumbs' controls.
function touch_layout.occupy_docks()
  if screen.is_upright then
    dock.occupy("top_left", UPRIGHT_GLOBES_Y + 50)
    dock.occupy("top_right", touch_layout.spare(1).y + 24)
  end
  dock.occupy("bottom", screen.is_upright and 272 or 84)
  dock.occupy("bottom_left", screen.is_upright and 272 or 160)
  dock.occupy("bottom_right", 272)
end

return touch_layout
