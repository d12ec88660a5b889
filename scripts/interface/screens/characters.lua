-- The title screen's page for choosing a character. It returns true to go back, and calls `on_start` once it has asked
-- for a game.

local backups = require("interface.screens.backups")
local boxes = require("interface.boxes")
local sizes = require("interface.sizes")
local theme = require("interface.theme")
local widgets = require("interface.widgets")

local SLOT_HEIGHT = 66
local BUTTON_WIDTH = 78
local HINT_HEIGHT = 22
-- On an upright phone this leaves the top left corner to the web page.
local MAX_HEIGHT = 730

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

---Divides a slot's box between the character and its three buttons.
---@param view exile.Summary
---@param box base.Box
---@return base.Box main
---@return base.Box[] buttons
local function split_slot(view, box)
  local step, height = BUTTON_WIDTH + 6, SLOT_HEIGHT - 6
  local right = box.x + box.width - BUTTON_WIDTH
  if view.device ~= "touch" then
    local half = (height - 4) / 2
    return boxes.new(box.x, box.y, box.width - 2 * step, height),
      {
        boxes.new(right - step, box.y, BUTTON_WIDTH, height),
        boxes.new(right, box.y, BUTTON_WIDTH, half),
        boxes.new(right, box.y + half + 4, BUTTON_WIDTH, half),
      }
  end
  local main = boxes.new(box.x, box.y, box.width - 3 * step, height)
  local row = boxes.new(right - 2 * step, box.y, 3 * step - 6, height)
  if sizes.is_stacked(view) then
    main.width = box.width
    row = boxes.new(box.x, box.y + height + 2, box.width, sizes.FINGER)
  end
  return main, { boxes.column(row, 1, 3), boxes.column(row, 2, 3), boxes.column(row, 3, 3) }
end

---@param view exile.Summary
---@param box base.Box
---@param save exile.SavedGame
---@param on_start fun()
local function draw_slot(view, box, save, on_start)
  local main, buttons = split_slot(view, box)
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
  if widgets.button(buttons[1], "Export", { size = 13, color = theme.DIM }) then
    ui.export_game(save.slot)
  end
  -- "Keep" appears where "Delete" was, so that a double click deletes nothing.
  if deleting_slot == save.slot then
    if widgets.button(buttons[2], "Delete it", { size = 13, color = theme.BAD }) then
      deleting_slot = nil
      ui.delete_game(save.slot)
    end
    if widgets.button(buttons[3], "Keep", { size = 13 }) then
      deleting_slot = nil
    end
    return
  end
  if widgets.button(buttons[2], "Backups", { size = 13, color = theme.DIM }) then
    backups_slot = save.slot
    backups.open(save)
  end
  if widgets.button(buttons[3], "Delete", { size = 13, color = theme.DIM }) then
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
  local step = SLOT_HEIGHT + (view.device == "touch" and sizes.is_stacked(view) and sizes.FINGER + 8 or 0)
  local height = math.max(math.min(#saves, 7), 1) * step + HINT_HEIGHT + 74 + sizes.target(view, 34)
  local room = widgets.titled_window(boxes.centred(view, 700, math.min(height, MAX_HEIGHT)), "Characters")
  local footer = sizes.footer(view, room, 34)
  local rows = math.max(math.floor((footer.y - room.y - HINT_HEIGHT + 2) / step), 1)
  ui.label({
    text = ui.in_browser and 'To import a .fxs file, use "Files and mods".'
      or "To import a .fxs file, drop it on the window.",
    x = room.x + room.width / 2,
    y = footer.y - HINT_HEIGHT / 2 - 2,
    size = 13,
    width = math.max(room.width, 1),
    align = "center",
    color = theme.DIM,
  })
  page = widgets.pager(boxes.column(footer, 1, 2), page, math.ceil(#saves / rows))
  for row = 1, math.min(rows, #saves - (page - 1) * rows) do
    draw_slot(
      view,
      boxes.new(room.x, room.y + (row - 1) * step, room.width, step - 6),
      saves[(page - 1) * rows + row],
      on_start
    )
  end
  return widgets.button(boxes.column(footer, 2, 2), "Back")
end

return characters
