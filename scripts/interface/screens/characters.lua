-- The title screen's pages for making a character and for choosing one. Each returns true to go back, and calls
-- `on_start` once it has asked for a game.

local backups = require("interface.screens.backups")
local boxes = require("interface.boxes")
local defs = require("lib.defs")
local text_input = require("interface.text_input")
local theme = require("interface.theme")
local widgets = require("interface.widgets")

local MAX_NAME_LENGTH = 20
local SLOT_HEIGHT = 66

local characters = {}

local name = ""
local style_index = 1
local page = 1
---The slot whose deletion waits to be confirmed.
---@type integer?
local deleting_slot = nil
---The slot whose backups are shown.
---@type integer?
local backups_slot = nil

---@param box base.Box
---@param fighting_style exile.Style
---@param is_chosen boolean
---@return boolean is_clicked
local function draw_style(box, fighting_style, is_chosen)
  local is_clicked = widgets.button(box, "", { selected = is_chosen })
  local model = exile.get.item(fighting_style.weapon).model
  local is_wide = box.width > box.height * 2
  local picture_size = is_wide and box.height - 16 or math.min(box.height - 100, 110)
  local text = is_wide and boxes.new(box.x + picture_size + 14, box.y + 4, box.width - picture_size - 22, 0)
    or boxes.new(box.x + 8, box.y + picture_size + 6, box.width - 16, 0)
  ui.picture({
    model = model,
    x = box.x + (is_wide and picture_size / 2 + 8 or box.width / 2),
    y = box.y + picture_size / 2 + 8,
    size = math.max(picture_size, 1),
  })
  ui.label({
    text = fighting_style.name,
    x = text.x + text.width / 2,
    y = text.y + 14,
    size = 19,
    align = "center",
    color = theme.GOLD,
  })
  widgets.paragraph(
    boxes.new(text.x, text.y + 30, text.width, 0),
    fighting_style.about,
    { size = 13, centred = true }
  )
  return is_clicked
end

---@param view exile.Summary
---@param on_start fun()
---@return boolean
function characters.create(view, on_start)
  local all_styles = defs.sort_by(defs.list("style"), "order")
  local is_narrow = view.width < theme.NARROW_WIDTH
  local room = widgets.titled_window(boxes.centred(view, 700, is_narrow and 520 or 390), "A new exile")
  local field = boxes.new(room.x + (room.width - 300) / 2, room.y, 300, 34)
  local body = boxes.new(room.x, room.y + 44, room.width, room.height - 92)
  local is_entered
  name, is_entered = text_input.edit(name, view.typed, MAX_NAME_LENGTH)
  widgets.fill(field, { color = "#070608", border = theme.FRAME })
  local text = name == "" and "Type a name, if you like" or name .. text_input.caret(view)
  ui.label({
    text = text,
    literal = name ~= "",
    x = field.x + 10,
    y = field.y + 17,
    size = 17,
    width = 280,
    color = name == "" and "#6a645c" or nil,
  })
  for index, fighting_style in ipairs(all_styles) do
    local step = (body.height + 6) / #all_styles
    local box = is_narrow and boxes.new(body.x, body.y + (index - 1) * step, body.width, step - 6)
      or boxes.column(body, index, #all_styles)
    if draw_style(box, fighting_style, index == style_index) then
      style_index = index
    end
  end
  local footer = boxes.new(room.x, room.y + room.height - 38, room.width, 38)
  if widgets.button(boxes.column(footer, 2, 2), "Begin", { selected = true, size = 18 }) or is_entered then
    ui.new_game(name:match("^%s*(.*%S)"), all_styles[style_index] and all_styles[style_index].id)
    on_start()
  end
  return widgets.button(boxes.column(footer, 1, 2), "Back")
end

---@param save exile.SavedGame
---@return string text
---@return string color
local function status_of(save)
  if save.problem then
    return "Cannot be loaded: " .. save.problem, theme.BAD
  elseif #save.missing_mods > 0 then
    return "Saved with " .. table.concat(save.missing_mods, ", ") .. ". Nothing of that is lost meanwhile.",
      theme.BAD
  elseif #save.added_mods > 0 then
    return "New mods: " .. table.concat(save.added_mods, ", "), theme.GOLD
  end
  return save.zone or "", theme.DIM
end

---@param box base.Box
---@param save exile.SavedGame
---@param on_start fun()
local function draw_slot(box, save, on_start)
  local main = boxes.new(box.x, box.y, box.width - 84, box.height)
  local summary = save.shown.summary
  if widgets.button(main, "", { disabled = save.problem ~= nil }) then
    ui.load_game(save.slot)
    on_start()
  end
  local width = math.max(main.width - 20, 1)
  local status, color = status_of(save)
  local played = string.format("%d:%02d", save.seconds / 3600, save.seconds / 60 % 60)
  ui.label({
    text = save.name or "Exile",
    literal = save.name ~= nil,
    x = box.x + 10,
    y = box.y + 13,
    size = 17,
    width = width * 0.8,
    color = theme.GOLD,
  })
  ui.label({
    text = played,
    x = main.x + main.width - 10,
    y = box.y + 13,
    size = 13,
    align = "right",
    color = theme.DIM,
  })
  ui.label({
    text = summary and "Level " .. tostring(summary.level) .. " " .. tostring(summary.style) or "",
    x = box.x + 10,
    y = box.y + 32,
    size = 13,
  })
  ui.label({ text = status, x = box.x + 10, y = box.y + 49, size = 12, width = width, color = color })
  local half = (box.height - 4) / 2
  local upper = boxes.new(box.x + box.width - 78, box.y, 78, half)
  local lower = boxes.new(upper.x, box.y + half + 4, 78, half)
  -- "Keep" appears where "Delete" was, so that a double click deletes nothing.
  if deleting_slot == save.slot then
    if widgets.button(upper, "Delete it", { size = 13, color = theme.BAD }) then
      deleting_slot = nil
      ui.delete_game(save.slot)
    end
    if widgets.button(lower, "Keep", { size = 13 }) then
      deleting_slot = nil
    end
    return
  end
  if widgets.button(upper, "Backups", { size = 13, color = theme.DIM }) then
    backups_slot = save.slot
    backups.open(save)
  end
  if widgets.button(lower, "Delete", { size = 13, color = theme.DIM }) then
    deleting_slot = save.slot
  end
end

---Resets the list for the next time that it is shown.
function characters.reset()
  deleting_slot = nil
  backups_slot = nil
end

---@param view exile.Summary
---@param on_start fun()
---@return boolean
function characters.list(view, on_start)
  local saves = ui.saves
  for _, save in ipairs(saves) do
    if save.slot == backups_slot then
      local is_closed = backups.draw(view, save)
      if is_closed then
        backups_slot = nil
      end
      return false
    end
  end
  local room = widgets.titled_window(
    boxes.centred(view, 620, math.max(math.min(#saves, 7), 1) * SLOT_HEIGHT + 108),
    "Characters"
  )
  local rows = math.max(math.floor((room.height - 36) / SLOT_HEIGHT), 1)
  local footer = boxes.new(room.x, room.y + room.height - 34, room.width, 34)
  page = widgets.pager(boxes.column(footer, 1, 2), page, math.ceil(#saves / rows))
  for row = 1, math.min(rows, #saves - (page - 1) * rows) do
    draw_slot(
      boxes.new(room.x, room.y + (row - 1) * SLOT_HEIGHT, room.width, SLOT_HEIGHT - 6),
      saves[(page - 1) * rows + row],
      on_start
    )
  end
  return widgets.button(boxes.column(footer, 2, 2), "Back")
end

return characters
