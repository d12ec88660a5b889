-- The surfaces that widgets are made of: carved frames, metal plates, sockets and parchment. They are the models of
-- `art/skin/`, and plain rectangles where those cannot be trusted.

local layout = require("interface.kit.layout")
local screen = require("interface.kit.screen")
local theme = require("interface.theme")

local skin = {
  -- How far a window's frame reaches into it.
  WINDOW_MARGIN = 18,
  PLAQUE_HEIGHT = 44,
}

---@param box base.Box
---@param look { color: string?, fade: string?, sideways: boolean?, border: string?, solid: boolean? }
function skin.fill(box, look)
  ui.panel({
    x = box.x,
    y = box.y,
    width = box.width,
    height = box.height,
    color = look.color,
    fade = look.fade,
    sideways = look.sideways,
    border = look.border,
    solid = look.solid,
  })
end

---@param box base.Box
---@param model string
---@param corner number
---@param look { color: string?, hollow: boolean? }
---@param plain { color: string?, fade: string?, sideways: boolean?, border: string?, solid: boolean? }
local function frame(box, model, corner, look, plain)
  if not screen.has_skin then
    skin.fill(box, plain)
    return
  end
  ui.frame({
    model = model,
    x = box.x,
    y = box.y,
    width = box.width,
    height = box.height,
    corner = corner,
    color = look.color,
    hollow = look.hollow,
  })
end

---A model's icon, as large as fits in the middle of a box.
---@param box base.Box
---@param model string
---@param color string?
---@param turn number?
function skin.icon(box, model, color, turn)
  local x, y = layout.middle(box)
  ui.picture({
    model = model,
    x = x,
    y = y,
    size = math.max(math.min(box.width, box.height), 1),
    color = color,
    turn = turn,
  })
end

---Dims everything that was drawn before, and keeps the pointer from it.
---@param color string?
function skin.backdrop(color)
  skin.fill(layout.screen(), { color = color or "#040308a8", solid = true })
end

---Carved stone in an ornate frame. It keeps the pointer from what is behind.
---@param box base.Box
function skin.window(box)
  local inner = layout.inset(box, 5)
  skin.fill(box, { solid = true })
  if screen.has_skin then
    ui.texture({
      model = "skin_stone",
      x = inner.x,
      y = inner.y,
      width = inner.width,
      height = inner.height,
      size = 256,
    })
  end
  local plain = { color = "#221a1c", fade = "#0c090c", border = "#8a7044" }
  frame(box, "skin_window", screen.is_short and 36 or 44, { hollow = true }, plain)
end

---@param box base.Box
function skin.plaque(box)
  frame(box, "skin_plaque", box.height / 2, {}, { color = "#2a1416", fade = "#140a0c", border = "#8a7044" })
end

---A thin metal frame.
---@param box base.Box
---@param color string?
function skin.border(box, color)
  frame(
    box,
    "skin_border",
    10,
    { color = color or theme.BRONZE, hollow = true },
    { border = color or theme.FRAME }
  )
end

---A dark recess in a window.
---@param box base.Box
---@param color string? That of its frame.
function skin.inset(box, color)
  skin.fill(box, { color = "#060508b0" })
  skin.border(box, color or "#6c5c48")
end

---A button's plate.
---@param box base.Box
---@param is_lit boolean?
---@param color string?
function skin.plate(box, is_lit, color)
  local plain = {
    color = is_lit and "#6a2020" or "#382e2c",
    fade = "#161010",
    border = is_lit and theme.GOLD or theme.FRAME,
  }
  frame(box, is_lit and "skin_button_lit" or "skin_button", 13, { color = color }, plain)
end

---The rim of an item's or a skill's socket.
---@param box base.Box
---@param color string?
function skin.socket(box, color)
  frame(box, "skin_slot", 11, { color = color, hollow = true }, { border = color or "#3a2e20" })
end

---@param box base.Box
function skin.parchment(box)
  frame(box, "skin_scroll", 26, {}, { color = "#d8c49c", fade = "#c4ac80" })
end

---A band that fades towards both ends, to set text off from the world.
---@param box base.Box
---@param color string
function skin.ribbon(box, color)
  local clear = theme.with_alpha(color, 0)
  local left, middle, right = unpack(layout.columns(box, { "*", "2*", "*" }, 0))
  skin.fill(left, { color = clear, fade = color, sideways = true })
  skin.fill(middle, { color = color })
  skin.fill(right, { color = color, fade = clear, sideways = true })
end

---A line across the middle of a box, with a crest if asked.
---@param box base.Box
---@param has_crest boolean?
function skin.divider(box, has_crest)
  local x, y = layout.middle(box)
  skin.ribbon(layout.box(box.x, math.floor(y), box.width, 1), "#8a7044c0")
  if has_crest and screen.has_skin then
    ui.picture({ model = "skin_crest", x = x, y = y, size = 44 })
  end
end

---@class base.BarLook
---@field color string
---@field fade string
---@field trail? number # How full it lately was.
---@field framed? boolean

---@param box base.Box
---@param share number
---@param look base.BarLook
function skin.bar(box, share, look)
  ---@param part number
  ---@return base.Box
  local function filled(part)
    return layout.box(box.x, box.y, box.width * math.max(math.min(part, 1), 0), box.height)
  end
  skin.fill(layout.inset(box, -1), { color = "#08070be0", border = not look.framed and "#5a4a30" or nil })
  if look.trail and look.trail > share then
    skin.fill(filled(look.trail), { color = "#f0d8b0b0" })
  end
  skin.fill(filled(share), look)
  if look.framed then
    skin.border(layout.inset(box, -4))
  end
end

return skin
