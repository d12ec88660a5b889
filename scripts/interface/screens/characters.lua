-- The title screen's pages for making a character and for choosing one. Each returns true to go back,
-- and calls `begun` once it has asked for a game.

local backups = require("interface.screens.backups")
local lists = require("lib.lists")
local parts = require("interface.parts")
local style = require("interface.style")
local typing = require("interface.typing")

local LONGEST_NAME, SLOT = 20, 66

local characters = {}

---@type string, integer, integer, integer?
local name, chosen, page, doomed = "", 1, 1, nil

---@type integer? The slot whose backups are shown.
local restoring = nil

---@param box base.Box
---@param calling exile.Style
---@param is_chosen boolean
---@return boolean is_clicked
local function draw_style(box, calling, is_chosen)
  local is_clicked, model =
    parts.button(box, "", { chosen = is_chosen }), exile.get.item(calling.weapon).model
  local is_wide = box.width > box.height * 2
  local side = is_wide and box.height - 16 or math.min(box.height - 100, 110)
  local text = is_wide and parts.box(box.x + side + 14, box.y + 4, box.width - side - 22, 0)
    or parts.box(box.x + 8, box.y + side + 6, box.width - 16, 0)
  ui.picture({
    model = model,
    x = box.x + (is_wide and side / 2 + 8 or box.width / 2),
    y = box.y + side / 2 + 8,
    size = math.max(side, 1),
  })
  ui.label({
    text = calling.name,
    x = text.x + text.width / 2,
    y = text.y + 14,
    size = 19,
    align = "center",
    color = style.GOLD,
  })
  parts.paragraph(parts.box(text.x, text.y + 30, text.width, 0), calling.about, { size = 13, centred = true })
  return is_clicked
end

---@param view exile.Summary
---@param begun fun()
---@return boolean
function characters.create(view, begun)
  local styles, is_narrow = lists.sorted(lists.of("style"), "order"), view.width < style.NARROW
  local room = parts.titled(parts.centred(view, 700, is_narrow and 520 or 390), "A new exile")
  local field, body =
    parts.box(room.x + (room.width - 300) / 2, room.y, 300, 34),
    parts.box(room.x, room.y + 44, room.width, room.height - 92)
  local is_entered
  name, is_entered = typing.edit(name, view.typed, LONGEST_NAME)
  parts.fill(field, { color = "#070608", border = style.FRAME })
  local text = name == "" and "Type a name, if you like" or name .. typing.caret(view)
  ui.label({
    text = text,
    literal = name ~= "",
    x = field.x + 10,
    y = field.y + 17,
    size = 17,
    width = 280,
    color = name == "" and "#6a645c" or nil,
  })
  for index, calling in ipairs(styles) do
    local step = (body.height + 6) / #styles
    local box = is_narrow and parts.box(body.x, body.y + (index - 1) * step, body.width, step - 6)
      or parts.column(body, index, #styles)
    chosen = draw_style(box, calling, index == chosen) and index or chosen
  end
  local foot = parts.box(room.x, room.y + room.height - 38, room.width, 38)
  if parts.button(parts.column(foot, 2, 2), "Begin", { chosen = true, size = 18 }) or is_entered then
    ui.new_game(name:match("^%s*(.*%S)"), styles[chosen] and styles[chosen].id)
    begun()
  end
  return parts.button(parts.column(foot, 1, 2), "Back")
end

---@param save exile.SavedGame
---@return string words
---@return string color
local function standing(save)
  if save.problem then
    return "Cannot be loaded: " .. save.problem, style.BAD
  elseif #save.missing_mods > 0 then
    return "Saved with " .. table.concat(save.missing_mods, ", ") .. ". Nothing of that is lost meanwhile.",
      style.BAD
  elseif #save.added_mods > 0 then
    return "New mods: " .. table.concat(save.added_mods, ", "), style.GOLD
  end
  return save.zone or "", style.DIM
end

---@param box base.Box
---@param save exile.SavedGame
---@param begun fun()
local function draw_slot(box, save, begun)
  local main, summary = parts.box(box.x, box.y, box.width - 84, box.height), save.shown.summary
  if parts.button(main, "", { disabled = save.problem ~= nil }) then
    ui.load_game(save.slot)
    begun()
  end
  local width, words, color = math.max(main.width - 20, 1), standing(save)
  local played = string.format("%d:%02d", save.seconds / 3600, save.seconds / 60 % 60)
  ui.label({
    text = save.name or "Exile",
    literal = save.name ~= nil,
    x = box.x + 10,
    y = box.y + 13,
    size = 17,
    width = width * 0.8,
    color = style.GOLD,
  })
  ui.label({
    text = played,
    x = main.x + main.width - 10,
    y = box.y + 13,
    size = 13,
    align = "right",
    color = style.DIM,
  })
  ui.label({
    text = summary and "Level " .. tostring(summary.level) .. " " .. tostring(summary.style) or "",
    x = box.x + 10,
    y = box.y + 32,
    size = 13,
  })
  ui.label({ text = words, x = box.x + 10, y = box.y + 49, size = 12, width = width, color = color })
  local half = (box.height - 4) / 2
  local upper = parts.box(box.x + box.width - 78, box.y, 78, half)
  local lower = parts.box(upper.x, box.y + half + 4, 78, half)
  -- The answers swap places with the buttons, so that a double click deletes nothing.
  if doomed == save.slot then
    if parts.button(upper, "Delete it", { size = 13, color = style.BAD }) then
      doomed = nil
      ui.delete_game(save.slot)
    end
    doomed = not parts.button(lower, "Keep", { size = 13 }) and doomed or nil
    return
  end
  if parts.button(upper, "Backups", { size = 13, color = style.DIM }) then
    restoring = save.slot
    backups.open(save)
  end
  if parts.button(lower, "Delete", { size = 13, color = style.DIM }) then
    doomed = save.slot
  end
end

---Makes the list begin afresh when it is next shown.
function characters.reset()
  doomed, restoring = nil, nil
end

---@param view exile.Summary
---@param begun fun()
---@return boolean
function characters.list(view, begun)
  local saves = ui.saves
  for _, save in ipairs(saves) do
    if save.slot == restoring then
      restoring = not backups.draw(view, save) and restoring or nil
      return false
    end
  end
  local room =
    parts.titled(parts.centred(view, 620, math.max(math.min(#saves, 7), 1) * SLOT + 108), "Characters")
  local rows, foot =
    math.max(math.floor((room.height - 36) / SLOT), 1),
    parts.box(room.x, room.y + room.height - 34, room.width, 34)
  page = parts.pager(parts.column(foot, 1, 2), page, math.ceil(#saves / rows))
  for row = 1, math.min(rows, #saves - (page - 1) * rows) do
    draw_slot(
      parts.box(room.x, room.y + (row - 1) * SLOT, room.width, SLOT - 6),
      saves[(page - 1) * rows + row],
      begun
    )
  end
  return parts.button(parts.column(foot, 2, 2), "Back")
end

return characters
