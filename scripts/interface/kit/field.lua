-- A line of text that the player types.

local layout = require("interface.kit.layout")
local screen = require("interface.kit.screen")
local scroll = require("interface.kit.scroll")
local skin = require("interface.kit.skin")
local text = require("interface.kit.text")
local theme = require("interface.theme")
local window = require("interface.kit.window")

local MAX_SEARCH_LENGTH = 40

---@class base.FieldLook
---@field placeholder? string
---@field max_length? integer # In characters.
---@field size? number
---@field icon? string
---@field is_focused? boolean # It takes the keys without a click, and leaves the back key to its window.

local field = {}

---The field that a click has given the keys to.
---@type string?
local focused = nil
---The last frame on which a field had the keys.
local typing_frame = -math.huge

---Whether the keys go to a field, and so must open and close nothing.
---@return boolean
function field.is_typing()
  return typing_frame >= screen.frame - 1
end

---@param words string
---@param max_length integer
---@return string
---@return boolean is_entered
local function edit(words, max_length)
  for _, piece in ipairs(screen.typed) do
    if piece == "enter" or piece == "kp_enter" then
      return words, true
    elseif piece == "backspace" and words ~= "" then
      words = words:sub(1, utf8.offset(words, -1) - 1)
    elseif (piece == "copy" or piece == "cut") and words ~= "" then
      ui.copy(words)
      words = piece == "copy" and words or ""
    elseif utf8.len(piece) == 1 and utf8.len(words) < max_length then
      words = words .. piece
    end
  end
  return words, false
end

---Returns whether the field has the keys.
---@param id string
---@param box base.Box
---@return boolean
local function update_focus(id, box)
  if ui.is_clicked(box) then
    focused = id
  elseif
    focused == id
    and (not field.is_typing() or screen.is_pointer_down and not layout.contains(box, screen.pointer))
  then
    focused = nil
  end
  if focused == id and window.is_dismissed("field_" .. id) then
    focused = nil
  end
  return focused == id
end

---@param box base.Box
---@param words string
---@param size number
---@param has_caret boolean
local function draw_words(box, words, size, has_caret)
  local width = ui.text_width(words, size, "text", true)
  local x, y = box.x + math.min(box.width - width - 2, 0), box.y + box.height / 2
  ui.label({ text = words, literal = true, x = x, y = y, size = size })
  if has_caret and screen.time % 1 < 0.6 then
    skin.fill(layout.box(x + width + 1, y - size / 2, 1, size), { color = theme.GOLD })
  end
end

---Returns its text as it is now, and whether Enter was pressed.
---@param id string
---@param box base.Box
---@param words string
---@param look base.FieldLook?
---@return string
---@return boolean is_entered
function field.text(id, box, words, look)
  look = look or {}
  local has_keys = look.is_focused or update_focus(id, box)
  local is_entered = false
  if has_keys then
    words, is_entered = edit(words, look.max_length or 200)
    typing_frame = screen.frame
    focused = not is_entered and focused or nil
    ui.take_keys()
  end
  skin.inset(box, has_keys and theme.GOLD or nil)
  ui.text_field(box, words)
  local icon, room = unpack(layout.columns(layout.inset(box, 8, 2), { look.icon and 20 or 0, "*" }, 4))
  if look.icon then
    skin.icon(icon, look.icon)
  end
  if words == "" then
    text.label(layout.inset(room, 3, 0), look.placeholder or "", { size = look.size, color = "#857c70" })
  end
  scroll.clipped(room, draw_words, room, words, look.size or 14, has_keys)
  return words, is_entered
end

---A field for a query, with a button that clears it. Test texts against the query with `ui.matches`.
---@param id string
---@param box base.Box
---@param query string
---@return string
function field.search(id, box, query)
  local typing, clear = unpack(layout.columns(box, { "*", query ~= "" and layout.target(26) or 0 }, 0))
  if query ~= "" then
    text.label(clear, "×", { size = 22, align = "center", color = theme.GOLD })
    query = not ui.is_clicked(clear) and query or ""
  end
  return (
    field.text(id, typing, query, {
      placeholder = "Search",
      icon = screen.has_icons and "icon_search" or nil,
      max_length = MAX_SEARCH_LENGTH,
    })
  )
end

return field
