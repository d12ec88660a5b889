-- The title screen's page for going back to an earlier save of a character.

local buttons = require("interface.kit.buttons")
local layout = require("interface.kit.layout")
local scroll = require("interface.kit.scroll")
local text = require("interface.kit.text")
local theme = require("interface.theme")
local window = require("interface.kit.window")

local ROW = { height = 48, gap = 4 }
local MAX_ROWS = 9

local REASONS = {
  visit = "Before a visit",
  migration = "Before a mod's update",
  mods = "Before a change of mods",
  restore = "Before a restore",
}

local backups = {}

---The number of the selected backup.
---@type integer?
local selected = nil

---@param seconds number
---@return string
local function ago(seconds)
  if seconds >= 86400 then
    return exile.plural(math.floor(seconds / 86400), "{1} day ago", "{1} days ago")
  elseif seconds >= 3600 then
    return exile.plural(math.floor(seconds / 3600), "{1} hour ago", "{1} hours ago")
  elseif seconds >= 60 then
    return exile.plural(math.floor(seconds / 60), "{1} minute ago", "{1} minutes ago")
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
  if buttons.button(box, "", { selected = selected == backup.number, disabled = backup.problem ~= nil }) then
    selected = backup.number
  end
  local first, second = unpack(layout.rows(layout.inset(box, 12, 6), 2, 0))
  local age, reason = unpack(layout.columns(first, { "2*", "3*" }))
  text.label(age, ago(backup.age), { size = 15 })
  text.label(
    reason,
    REASONS[backup.before[#backup.before]] or "",
    { size = 13, align = "right", color = theme.GOLD }
  )
  local words = backup.problem and "Cannot be restored: " .. backup.problem or describe(backup)
  text.label(second, words, { size = 12, color = backup.problem and theme.BAD or "#c8bfae" })
end

---@param save exile.SavedGame
function backups.open(save)
  scroll.reset("backups")
  selected = nil
  ui.list_backups(save.slot)
end

---@param save exile.SavedGame
---@return boolean is_closed
function backups.draw(save)
  local all = save.backups or {}
  local tracks = { "*", 18, layout.target(34) }
  local height = math.max(math.min(#all, MAX_ROWS), 1) * (ROW.height + ROW.gap) + tracks[2] + tracks[3] + 12
  local room, is_closed = window.centered("backups", 580, height, { title = "Backups" })
  local list, hint, footer = unpack(layout.rows(room, tracks))
  local back, restore = unpack(layout.columns(footer, 2))
  scroll.list("backups", list, #all, ROW, function(row, index)
    draw_backup(row, all[index])
  end)
  local words = #all == 0 and "There is no earlier save yet."
    or "The game as it is now stays as a backup too."
  text.label(hint, words, { size = 13, align = "center", color = theme.DIM })
  local is_back = buttons.button(back, "Back") or is_closed
  local is_restore =
    buttons.button(restore, "Restore", { disabled = not selected, selected = selected ~= nil })
  if is_restore and selected then
    ui.restore_game(save.slot, selected)
    return true
  end
  return is_back
end

return backups
