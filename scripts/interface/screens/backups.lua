-- The title screen's page for going back to an earlier save of a character.

local boxes = require("interface.boxes")
local sizes = require("interface.sizes")
local theme = require("interface.theme")
local widgets = require("interface.widgets")

local ROW_HEIGHT = 46
local MAX_ROWS = 9

local REASONS = {
  visit = "Before a visit",
  migration = "Before a mod's update",
  mods = "Before a change of mods",
  restore = "Before a restore",
}

local backups = {}

local page = 1
---The number of the selected backup.
---@type integer?
local selected = nil

---@param seconds number
---@return string
local function ago(seconds)
  for _, unit in ipairs({ { 86400, "day" }, { 3600, "hour" }, { 60, "minute" } }) do
    local count = math.floor(seconds / unit[1])
    if count >= 1 then
      return count .. " " .. unit[2] .. (count == 1 and "" or "s") .. " ago"
    end
  end
  return "Just now"
end

---@param backup exile.Backup
---@return string
local function describe(backup)
  local summary = backup.shown.summary
  local facts = {}
  if summary then
    facts[#facts + 1] = "Level " .. tostring(summary.level)
  end
  facts[#facts + 1] = backup.zone
  facts[#facts + 1] = string.format("%d:%02d played", backup.seconds / 3600, backup.seconds / 60 % 60)
  return table.concat(facts, ", ")
end

---@param box base.Box
---@param backup exile.Backup
local function draw_backup(box, backup)
  if widgets.button(box, "", { selected = selected == backup.number, disabled = backup.problem ~= nil }) then
    selected = backup.number
  end
  local width = math.max(box.width - 20, 2)
  ui.label({ text = ago(backup.age), x = box.x + 10, y = box.y + 12, size = 15, width = width * 0.4 })
  ui.label({
    text = REASONS[backup.before[#backup.before]] or "",
    x = box.x + box.width - 10,
    y = box.y + 12,
    size = 13,
    width = width * 0.6,
    align = "right",
    color = theme.GOLD,
  })
  ui.label({
    text = backup.problem and "Cannot be restored: " .. backup.problem or describe(backup),
    x = box.x + 10,
    y = box.y + 29,
    size = 12,
    width = width,
    color = backup.problem and theme.BAD or theme.DIM,
  })
end

---@param save exile.SavedGame
function backups.open(save)
  page = 1
  selected = nil
  ui.list_backups(save.slot)
end

---@param view exile.Summary
---@param save exile.SavedGame
---@return boolean is_closed
function backups.draw(view, save)
  local all = save.backups or {}
  local row_height = sizes.target(view, ROW_HEIGHT, 5)
  local height = math.max(math.min(#all, MAX_ROWS), 1) * row_height + 100 + sizes.target(view, 34)
  local room = widgets.titled_window(boxes.centred(view, 620, height), "Backups")
  local footer = sizes.footer(view, room, 34)
  local rows = math.max(math.floor((footer.y - room.y - 28) / row_height), 1)
  local pager, back, restore = sizes.pager_and_buttons(view, footer)
  page = widgets.pager(pager, page, math.ceil(#all / rows))
  for row = 1, rows do
    local backup = all[(page - 1) * rows + row]
    if backup then
      draw_backup(boxes.new(room.x, room.y + (row - 1) * row_height, room.width, row_height - 5), backup)
    end
  end
  ui.label({
    text = #all == 0 and "There is no earlier save yet." or "The game as it is now stays as a backup too.",
    x = room.x + room.width / 2,
    y = footer.y - 15,
    size = 13,
    width = room.width,
    align = "center",
    color = theme.DIM,
  })
  local is_back = widgets.button(back, "Back")
  local is_restore = widgets.button(restore, "Restore", { disabled = not selected })
  if is_restore and selected then
    ui.restore_game(save.slot, selected)
    return true
  end
  return is_back
end

return backups
