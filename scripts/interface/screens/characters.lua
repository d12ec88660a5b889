-- The title screen's page for choosing a character. It returns true to go back, and calls `on_start` once it has asked
-- for a game.

local backups = require("interface.screens.backups")
local boxes = require("interface.boxes")
local theme = require("interface.theme")
local widgets = require("interface.widgets")

local SLOT_HEIGHT = 66

local characters = {}

local page = 1
---The slot whose deletion waits to be confirmed.
---@type integer?
local deleting_slot = nil
---The slot whose backups are shown.
---@type integer?
local backups_slot = nil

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
