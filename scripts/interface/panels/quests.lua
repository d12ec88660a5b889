-- The quest log: a list with the newest quest first, and the text of the selected one on parchment.

local buttons = require("interface.kit.buttons")
local defs = require("lib.defs")
local layout = require("interface.kit.layout")
local scroll = require("interface.kit.scroll")
local skin = require("interface.kit.skin")
local text = require("interface.kit.text")
local theme = require("interface.theme")

local INK = { size = 15, color = theme.INK, shadow = "none" }

---The id of the quest that the player has selected. Until then, the newest is shown.
---@type string?
local selected_id = nil

---@param box base.Box
---@param quest exile.Quest
---@param entry { state: base.QuestState, task: string? }
local function draw_details(box, quest, entry)
  local quest_state = entry.state
  local giver = exile.get.prop(quest.giver)
  local task = entry.task
    or quest_state == "told" and "Clear " .. exile.get.zone(quest.zone).name
    or quest_state == "cleared" and "Talk to " .. giver.name
    or "Done"
  scroll.stack("quest", box, function(next_row, width)
    local portrait, titles = unpack(layout.columns(next_row(64), { 64, "*" }, 10))
    local name, todo = unpack(layout.rows(titles, 2, 0))
    skin.fill(portrait, { color = "#3a3040", fade = "#100c14" })
    skin.icon(portrait, giver.model)
    skin.border(portrait)
    text.heading(name, quest.name, { size = 19, color = "#4a1410", shadow = "none" })
    text.label(todo, task, { color = "#1c4a24", shadow = "none" })
    for _, words in ipairs({ quest.briefing, quest_state == "rewarded" and quest.thanks or nil }) do
      next_row(12)
      text.paragraph(next_row(text.height(words, width, INK)), words, INK)
    end
  end)
end

---@param view exile.Summary
---@param box base.Box
return function(view, box)
  local entries = {}
  local chosen = nil
  for _, entry in ipairs(view.shown.base_quests or {}) do
    if defs.find("quest", entry.id) then
      table.insert(entries, 1, entry)
      chosen = entry.id == selected_id and entry or chosen
    end
  end
  chosen = chosen or entries[1]
  local row = { height = layout.target(32) }
  local list, sheet =
    unpack(layout.rows(box, { math.min(#entries * (row.height + 4), box.height * 0.4), "*" }))
  if box.width > box.height then
    list, sheet = unpack(layout.columns(box, { entries[1] and 250 or 0, "*" }, 10))
  end
  scroll.list("quests", list, #entries, row, function(button, index)
    local entry = entries[index]
    local look = { selected = entry == chosen, color = entry.state == "rewarded" and theme.DIM or nil }
    if buttons.button(button, exile.get.quest(entry.id).name, look) then
      selected_id = entry.id
      scroll.reset("quest")
    end
  end)
  skin.parchment(sheet)
  if chosen then
    draw_details(layout.inset(sheet, 24, 22), exile.get.quest(chosen.id), chosen)
  else
    text.paragraph(layout.inset(sheet, 24, 22), "You have no quest yet. The Seer has one for you.", INK)
  end
end
