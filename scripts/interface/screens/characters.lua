-- The title screen's page for choosing a character. It returns true to go back, and calls `on_start` once it has asked
-- for a game.

local backups = require("interface.screens.backups")
local buttons = require("interface.kit.buttons")
local layout = require("interface.kit.layout")
local screen = require("interface.kit.screen")
local scroll = require("interface.kit.scroll")
local skin = require("interface.kit.skin")
local text = require("interface.kit.text")
local theme = require("interface.theme")
local window = require("interface.kit.window")

local SLOT_HEIGHT = 66
-- On an upright phone this leaves the top left corner to the web page.
local MAX_HEIGHT = 640

local characters = {}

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
    return "Missing mods: " .. table.concat(save.missing_mods, ", ") .. ". Their items and progress are kept.",
      theme.BAD
  elseif #save.added_mods > 0 then
    return "New mods: " .. table.concat(save.added_mods, ", "), theme.GOLD
  elseif #save.changed_mods > 0 then
    return "Played with: " .. table.concat(save.changed_mods, ", "), theme.GOLD
  end
  return save.zone or "", theme.DIM
end

---@param box base.Box
---@param save exile.SavedGame
local function draw_summary(box, save)
  local summary = save.shown.summary
  local picture, words = unpack(layout.columns(layout.inset(box, 10, 7), { 46, "*" }, 8))
  local first, second, third = unpack(layout.rows(words, { "5*", "4*", "4*" }, 0))
  local name, played = unpack(layout.columns(first, { "*", 46 }))
  local status, color = status_of(save)
  skin.icon(picture, "icon_hero")
  text.heading(name, save.name or "Exile", { literal = save.name ~= nil })
  text.label(
    played,
    string.format("%d:%02d", save.seconds / 3600, save.seconds / 60 % 60),
    { size = 13, align = "right", color = theme.DIM }
  )
  text.label(
    second,
    summary and "Level " .. tostring(summary.level) .. " " .. tostring(summary.style) or "",
    { size = 13 }
  )
  if summary and summary.hardcore then
    local is_fallen = summary.hardcore == "fallen"
    local look = { size = 13, align = "right", color = is_fallen and theme.DIM or theme.BAD }
    text.label(layout.columns(second, { "*", 70 })[2], is_fallen and "Fallen" or "Hardcore", look)
  end
  text.label(third, status, { size = 12, color = color })
end

---@param box base.Box
---@param save exile.SavedGame
---@param on_start fun()
local function draw_slot(box, save, on_start)
  local main, side = unpack(layout.columns(box, { "*", 280 }, 4))
  if screen.is_narrow then
    main, side = unpack(layout.rows(box, { SLOT_HEIGHT, "*" }, 2))
  end
  local has_other_mods = #save.missing_mods + #save.added_mods + #save.changed_mods > 0
  local cells =
    layout.columns(layout.centered(side.width, layout.target(34), side), has_other_mods and 4 or 3, 4)
  local export, first, second = unpack(cells, #cells - 2)
  if has_other_mods and buttons.button(cells[1], "Its mods", { size = 12, color = theme.GOLD }) then
    ui.use_mods_of(save.slot)
  end
  if buttons.button(main, "", { disabled = save.problem ~= nil }) then
    ui.load_game(save.slot)
    on_start()
  end
  draw_summary(main, save)
  if buttons.button(export, "Export", { size = 12 }) then
    ui.export_game(save.slot)
  end
  -- "Keep" appears where "Delete" was, so that a double click deletes nothing.
  if deleting_slot == save.slot then
    if buttons.button(first, "Delete it", { size = 12, color = theme.BAD }) then
      deleting_slot = nil
      ui.delete_game(save.slot)
    end
    if buttons.button(second, "Keep", { size = 12 }) then
      deleting_slot = nil
    end
    return
  end
  if buttons.button(first, "Backups", { size = 12 }) then
    backups_slot = save.slot
    backups.open(save)
  end
  if buttons.button(second, "Delete", { size = 12 }) then
    deleting_slot = save.slot
  end
end

---Resets the list for the next time that it is shown.
function characters.reset()
  deleting_slot = nil
  backups_slot = nil
end

---@param on_start fun()
---@return boolean
function characters.list(on_start)
  local saves = ui.saves
  for _, save in ipairs(saves) do
    if save.slot == backups_slot then
      local is_closed = backups.draw(save)
      if is_closed then
        backups_slot = nil
      end
      return false
    end
  end
  local row = { height = SLOT_HEIGHT + (screen.is_narrow and layout.target(30) + 2 or 0), gap = 8 }
  local tracks = { "*", 18, layout.target(34) }
  local height =
    math.min(math.max(#saves, 1) * (row.height + row.gap) + tracks[2] + tracks[3] + 12, MAX_HEIGHT)
  local room, is_closed = window.centered("characters", 680, height, { title = "Characters" })
  local list, hint, footer = unpack(layout.rows(room, tracks))
  scroll.list("characters", list, #saves, row, function(box, index)
    draw_slot(box, saves[index], on_start)
  end)
  local words = ui.in_browser and 'To import a .fxs file, use "Files and mods".'
    or "To import a .fxs file, drop it on the window."
  text.label(hint, words, { size = 13, align = "center", color = theme.DIM })
  return buttons.button(layout.centered(200, footer.height, footer), "Back") or is_closed
end

return characters
