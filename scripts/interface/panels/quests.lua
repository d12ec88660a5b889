-- The quest log: the newest first, and beside it all that was said of one.

local known = require("lib.known")
local parts = require("interface.parts")
local style = require("interface.style")

local ROW, ROWS = 32, 9

---@type string?, integer
local chosen, page = nil, 1

---@param box base.Box
---@param quest exile.Quest
---@param progress base.Progress
local function draw_story(box, quest, progress)
  local giver = exile.get.prop(quest.giver)
  local task = progress == "told" and "Clear " .. exile.get.zone(quest.zone).name
    or progress == "cleared" and "Talk to " .. giver.name
    or "Done"
  ui.picture({ model = giver.model, x = box.x + 30, y = box.y + 30, size = 60 })
  ui.label({
    text = quest.name,
    x = box.x + 70,
    y = box.y + 16,
    size = 19,
    width = math.max(box.width - 70, 1),
    color = style.GOLD,
  })
  ui.label({
    text = task,
    x = box.x + 70,
    y = box.y + 42,
    size = 14,
    width = math.max(box.width - 70, 1),
    color = style.GOOD,
  })
  local height = parts.paragraph(parts.box(box.x, box.y + 70, box.width, 0), quest.briefing, { size = 14 })
  if progress == "rewarded" then
    parts.paragraph(
      parts.box(box.x, box.y + 82 + height, box.width, 0),
      quest.thanks,
      { size = 14, color = style.DIM }
    )
  end
end

---@param view exile.Summary
---@param box base.Box
return function(view, box)
  local log, is_narrow = view.shown.base_quests or {}, view.width < style.NARROW
  local list, told = parts.box(box.x, box.y, is_narrow and box.width or 240, ROW - 4), nil
  page = parts.pager(parts.box(list.x, list.y + ROWS * ROW, 140, ROW - 4), page, math.ceil(#log / ROWS))
  for row = 1, ROWS do
    local entry = log[#log - (page - 1) * ROWS - row + 1]
    local quest = entry and known("quest", entry.id)
    if quest then
      told = (not told and not chosen or entry.id == chosen) and { quest, entry.state } or told
      local look = {
        chosen = told and told[1] == quest,
        size = 14,
        color = entry.state == "rewarded" and style.DIM or nil,
      }
      chosen = parts.button(
        parts.box(list.x, list.y + (row - 1) * ROW, list.width, list.height),
        quest.name,
        look
      ) and entry.id or chosen
    end
  end
  if told then
    local below = math.min(#log, ROWS + 1) * ROW + 10
    draw_story(
      is_narrow and parts.box(box.x, box.y + below, box.width, 0)
        or parts.box(box.x + 260, box.y, box.width - 264, 0),
      told[1],
      told[2]
    )
  end
end
