-- Windows: they open with motion and a sound, and the back key closes the topmost.

local buttons = require("interface.kit.buttons")
local layout = require("interface.kit.layout")
local screen = require("interface.kit.screen")
local skin = require("interface.kit.skin")
local text = require("interface.kit.text")

local OPENING_SECONDS = 0.16
-- Where a window comes from.
local SLIDES = { below = { 0, 12 }, left = { -28, 0 }, right = { 28, 0 } }

local window = {}

---When each window opened, and the frame on which it was last drawn.
---@type table<string, { since: number, frame: integer }>
local shown = {}
---The last that has asked for the back key, on this frame and on the one before.
---@type string?, string?
local top, previous_top = nil, nil

function window.begin_frame()
  previous_top, top = top, nil
  local has_closed = false
  for id, entry in pairs(shown) do
    if entry.frame < screen.frame - 1 then
      shown[id], has_closed = nil, true
    end
  end
  if has_closed and not next(shown) then
    ui.play("panel_close")
  end
end

---Call it on every frame while something is open. Returns true if the back key was pressed and nothing is open above it.
---@param id string
---@return boolean
function window.is_dismissed(id)
  top = id
  return screen.is_back_pressed and previous_top == id
end

---Whether the back key was pressed with nothing open.
---@return boolean
function window.is_back_unclaimed()
  return screen.is_back_pressed and previous_top == nil
end

---Fades the rest of the element in while something opens, and returns its box on the way in.
---@param id string
---@param box base.Box
---@param from "below"|"left"|"right"|nil
---@return base.Box
function window.animate(id, box, from)
  if screen.is_dialog then
    return box
  elseif not shown[id] then
    shown[id] = { since = screen.time, frame = 0 }
    ui.play("panel_open")
  end
  shown[id].frame = screen.frame
  local left = math.max(0, math.min(1 - (screen.time - shown[id].since) / OPENING_SECONDS, 1)) ^ 2
  local slide = SLIDES[from or "below"]
  ui.opacity(1 - 0.85 * left)
  return layout.box(
    math.floor(box.x + slide[1] * left),
    math.floor(box.y + slide[2] * left),
    box.width,
    box.height
  )
end

---How much a window adds to its content's size.
---@param has_title boolean
---@return number width
---@return number height
function window.margins(has_title)
  local margin = (screen.is_short or screen.is_narrow) and 14 or skin.WINDOW_MARGIN + 4
  return 2 * margin, margin + (has_title and skin.PLAQUE_HEIGHT + 6 or margin)
end

---@class base.WindowLook
---@field title? string
---@field literal? boolean # Leaves the title untranslated.
---@field closable? boolean # Gives a window with a title a button that closes it.
---@field from? "below"|"left"|"right"

---Draws a window that a gamepad can work. Returns the box for its content, and whether the player has closed it.
---@param id string
---@param box base.Box
---@param look base.WindowLook?
---@return base.Box
---@return boolean is_closed
function window.draw(id, box, look)
  look = look or {}
  box = window.animate(id, box, look.from)
  ui.focus()
  local is_closed = window.is_dismissed(id)
  local sides, ends = window.margins(look.title ~= nil)
  -- The plaque sits astride the frame's top edge.
  local overhang = look.title and 14 or 0
  skin.window(layout.box(box.x, box.y + overhang, box.width, box.height - overhang))
  if look.title then
    local width = ui.text_width(look.title, 18, "display", look.literal) + 76
    local strip = layout.box(box.x + 52, box.y, box.width - 104, skin.PLAQUE_HEIGHT)
    local plaque = layout.centered(math.max(width, 170), strip.height, strip)
    skin.plaque(plaque)
    text.heading(
      layout.inset(plaque, 24, 10),
      look.title,
      { size = 18, align = "center", literal = look.literal }
    )
  end
  if look.title and look.closable then
    local side = layout.target(32)
    is_closed = buttons.button(
      layout.box(box.x + box.width - side - 2, box.y + 4, side, side),
      "×",
      { size = 22 }
    ) or is_closed
  end
  return layout.box(box.x + sides / 2, box.y + ends - sides / 2, box.width - sides, box.height - ends),
    is_closed
end

---A window in the middle of the screen, for content of at most that size.
---@param id string
---@param width number
---@param height number
---@param look base.WindowLook?
---@return base.Box
---@return boolean is_closed
function window.centered(id, width, height, look)
  local sides, ends = window.margins(look ~= nil and look.title ~= nil)
  return window.draw(id, layout.centered(width + sides, height + ends), look)
end

---The width that the content of a centred window gets.
---@param width number
---@return number
function window.fitting_width(width)
  return math.min(width, screen.width - 4 - window.margins(false))
end

return window
