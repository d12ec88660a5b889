-- The quest log: a list with the newest quest first, and beside it the text of the selected one.

local boxes = require("interface.boxes")
local defs = require("lib.defs")
local sizes = require("interface.sizes")
local theme = require("interface.theme")
local widgets = require("interface.widgets")

local ROW_HEIGHT = 32
local ROWS_PER_PAGE = 9

---The id of the quest that the player has selected. Until then, the first on the page is shown.
---@type string?
local selected_id = nil
local page = 1

---@param box base.Box
---@param quest exile.Quest
---@param quest_state base.QuestState
local function draw_details(box, quest, quest_state)
  local giver = exile.get.prop(quest.giver)
  local task = "Done"
  if quest_state == "told" then
    task = "Clear " .. exile.get.zone(quest.zone).name
  elseif quest_state == "cleared" then
    task = "Talk to " .. giver.name
  end
  ui.picture({ model = giver.model, x = box.x + 30, y = box.y + 30, size = 60 })
  ui.label({
    text = quest.name,
    x = box.x + 70,
    y = box.y + 16,
    size = 19,
    width = math.max(box.width - 70, 1),
    color = theme.GOLD,
  })
  ui.label({
    text = task,
    x = box.x + 70,
    y = box.y + 42,
    size = 14,
    width = math.max(box.width - 70, 1),
    color = theme.GOOD,
  })
  local height = widgets.paragraph(boxes.new(box.x, box.y + 70, box.width, 0), quest.briefing, { size = 14 })
  if quest_state == "rewarded" then
    widgets.paragraph(
      boxes.new(box.x, box.y + 82 + height, box.width, 0),
      quest.thanks,
      { size = 14, color = theme.DIM }
    )
  end
end

---@param view exile.Summary
---@param box base.Box
return function(view, box)
  local log = view.shown.base_quests or {}
  local is_narrow = sizes.is_stacked(view)
  local row_height, per_page, pager_width = sizes.target(view, ROW_HEIGHT, 4), ROWS_PER_PAGE, 140
  if view.device == "touch" then
    per_page = math.max(math.floor(box.height * (is_narrow and 0.45 or 1) / row_height) - 1, 1)
    pager_width = sizes.PAGER
  end
  local list = boxes.new(box.x, box.y, is_narrow and box.width or 240, row_height - 4)
  local shown_quest = nil
  local shown_state = nil
  page = widgets.pager(
    boxes.new(list.x, list.y + per_page * row_height, pager_width, list.height),
    page,
    math.ceil(#log / per_page)
  )
  for row = 1, per_page do
    local entry = log[#log - (page - 1) * per_page - row + 1]
    local quest = entry and defs.find("quest", entry.id)
    if quest then
      if entry.id == selected_id or not (selected_id or shown_quest) then
        shown_quest = quest
        shown_state = entry.state
      end
      local look = {
        selected = shown_quest == quest,
        size = 14,
        color = entry.state == "rewarded" and theme.DIM or nil,
      }
      local button = boxes.new(list.x, list.y + (row - 1) * row_height, list.width, list.height)
      if widgets.button(button, quest.name, look) then
        selected_id = entry.id
      end
    end
  end
  if shown_quest and shown_state then
    local below = math.min(#log, per_page + 1) * row_height + 10
    local details = is_narrow and boxes.new(box.x, box.y + below, box.width, 0)
      or boxes.new(box.x + 260, box.y, box.width - 264, 0)
    draw_details(details, shown_quest, shown_state)
  end
end
