-- The quest line: each quest is to clear one zone, unless it has a rule of its own. Its giver offers it, and gives a
-- reward afterwards. The quest gate works without either talk.

local defs = require("lib.defs")
local lands = require("rules.lands")
local lazy = require("lib.lazy")
local rolling = require("gear.rolling")
local sheet = require("hero.sheet")
local travel = require("rules.travel")
local zones = require("rules.zones")

---@alias base.QuestState "told"|"cleared"|"rewarded"

exile.declare.event("quest_changed", {
  doc = "A hero has been told of a quest, has cleared it, or has taken its reward.",
  fields = {
    hero = { doc = "Whose quest it is.", holds = "entity" },
    quest = { doc = "Which one.", holds = "id", of = "quest" },
    state = { doc = '"told", "cleared" or "rewarded".', holds = "text" },
  },
})

-- The value of the choice with which a hero answers a giver.
local quests = { ANSWER = "base_quest" }

---Every quest, in the order of play.
---@type fun(): exile.Quest[]
local quest_line = lazy(function()
  local all = defs.list("quest")
  local levels = {}
  for _, quest in ipairs(all) do
    levels[quest] = lands.level(quest.zone) or 0
  end
  table.sort(all, function(a, b)
    return levels[a] < levels[b] or levels[a] == levels[b] and a.id < b.id
  end)
  return all
end)

---@type fun(): table<string, exile.Quest[]>
local by_zone = lazy(function()
  local found = {}
  for _, quest in ipairs(quest_line()) do
    found[quest.zone] = found[quest.zone] or {}
    table.insert(found[quest.zone], quest)
  end
  return found
end)

---The props that give a quest.
---@type fun(): table<string, boolean>
quests.givers = lazy(function()
  local found = {}
  for _, quest in ipairs(quest_line()) do
    found[quest.giver] = true
  end
  return found
end)

---@param hero exile.Entity
---@return table<string, base.QuestState>
local function quest_states(hero)
  hero.data.quests = hero.data.quests or {}
  return hero.data.quests
end

---@param state base.QuestState?
---@return boolean
local function is_unfinished(state)
  return (state or "told") == "told"
end

---The hero's first unfinished quest; nil after the campaign.
---@param hero exile.Entity
---@return exile.Quest?
function quests.current(hero)
  local states = quest_states(hero)
  for _, quest in ipairs(quest_line()) do
    if not quest.optional and is_unfinished(states[quest.id]) then
      return quest
    end
  end
  return nil
end

---The current quest, and all others that clearing its zone would complete.
---@param hero exile.Entity
---@return exile.Quest[]
function quests.active(hero)
  local current = quests.current(hero)
  if not current then
    return {}
  end
  local states = quest_states(hero)
  local found = {}
  for _, quest in ipairs(by_zone()[current.zone]) do
    if not quest.optional and is_unfinished(states[quest.id]) then
      found[#found + 1] = quest
    end
  end
  return found
end

---The quests that wait for a talk with their giver: first those to be rewarded, then those to be offered.
---@param hero exile.Entity
---@return exile.Quest[]
function quests.pending(hero)
  local states = quest_states(hero)
  local found = {}
  for _, quest in ipairs(quest_line()) do
    if states[quest.id] == "cleared" then
      found[#found + 1] = quest
    end
  end
  for _, quest in ipairs(quests.active(hero)) do
    if not states[quest.id] then
      found[#found + 1] = quest
    end
  end
  for _, quest in ipairs(quest_line()) do
    local is_open = quest.optional and (lands.level(quest.zone) or 0) <= (hero.data.conquered or 0) + 1
    if is_open and not states[quest.id] then
      found[#found + 1] = quest
    end
  end
  return found
end

---The first pending quest of one giver.
---@param hero exile.Entity
---@param giver string
---@return exile.Quest?
function quests.pending_for(hero, giver)
  for _, quest in ipairs(quests.pending(hero)) do
    if quest.giver == giver then
      return quest
    end
  end
  return nil
end

---@param hero exile.Entity
local function publish(hero)
  local states = quest_states(hero)
  local log = {}
  local current = quests.current(hero)
  for _, quest in ipairs(quest_line()) do
    local state = states[quest.id]
    if not (state or quest.optional) and current and quest.zone == current.zone then
      state = "told"
    end
    if state then
      local task = state == "told" and quest.objective and select(2, exile.try(quest.objective, hero))
      log[#log + 1] = { id = quest.id, state = state, task = task and tostring(task) or nil }
    end
  end
  hero:show("base_quests", log)
end

---@param hero exile.Entity
---@param quest exile.Quest
---@param id string
---@param count integer
local function give_item(hero, quest, id, count)
  local slot = exile.get.item(id).slot
  if not slot then
    hero:give(id, { count = count })
    return
  end
  local level = slot == "map" and 1 or (lands.level(quest.zone) or 0) + 1
  for _ = 1, count do
    rolling.roll(hero:give(id, { level = level }), "rare")
  end
end

---@param hero exile.Entity
---@param quest exile.Quest
local function give_reward(hero, quest)
  for id, count in exile.sorted_pairs(quest.items) do
    exile.try(give_item, hero, quest, id, count)
  end
  hero.data.quest_points = (hero.data.quest_points or 0) + quest.points
  sheet.refresh(hero)
  hero.zone:play("quest_done", hero.at)
  if quest.on_reward then
    exile.try(quest.on_reward, hero)
  end
end

---@param hero exile.Entity
---@param quest exile.Quest
---@param state base.QuestState
local function set_state(hero, quest, state)
  quest_states(hero)[quest.id] = state
  exile.emit("quest_changed", { hero = hero, quest = quest.id, state = state })
end

---@param hero exile.Entity
---@param quest exile.Quest
local function begin(hero, quest)
  if not quest_states(hero)[quest.id] then
    set_state(hero, quest, "told")
    if quest.on_begin then
      exile.try(quest.on_begin, hero)
    end
  end
end

---@param hero exile.Entity
---@param quest exile.Quest
local function complete(hero, quest)
  set_state(hero, quest, "cleared")
  hero:notify("Quest complete: " .. quest.name)
end

---What a giver says about a quest, and the hero's answer.
---@param hero exile.Entity
---@param quest exile.Quest
---@return string text
---@return exile.Choice answer
function quests.speech(hero, quest)
  if quest_states(hero)[quest.id] ~= "cleared" then
    return quest.briefing,
      { label = "I will go.", note = exile.get.zone(quest.zone).name, value = quests.ANSWER }
  end
  local lines = { "" }
  for id, count in exile.sorted_pairs(quest.items) do
    lines[#lines + 1] = count .. " " .. exile.get.item(id).name
  end
  if quest.points > 0 then
    lines[#lines + 1] = exile.plural(quest.points, "{1} passive point", "{1} passive points")
  end
  return quest.thanks, { label = "Take the reward.", note = table.concat(lines, "\n"), value = quests.ANSWER }
end

---Accepts a quest or takes its reward, when the hero has chosen the answer from `quests.speech`.
---@param hero exile.Entity
---@param quest exile.Quest
function quests.advance(hero, quest)
  if quest_states(hero)[quest.id] == "cleared" then
    set_state(hero, quest, "rewarded")
    give_reward(hero, quest)
  else
    begin(hero, quest)
  end
  publish(hero)
end

---@param hero exile.Entity
---@param id string
---@return base.QuestState?
function quests.state(hero, id)
  return quest_states(hero)[exile.get.quest(id).id]
end

exile.define.prop("quest_gate", {
  name = "Quest Gate",
  model = "quest_gate",
  radius = 0.65,
  landmark = "#fbbf24",
  light = { color = "#fbbf2490", radius = 4 },
  visual = "portal",
  prompt = "Enter",
  on_use = function(gate, hero)
    local quest = quests.current(hero)
    local campaign = zones.campaign()
    if quest or #campaign > 0 then
      travel.set_out(hero, quest and quest.zone or campaign[#campaign].id, gate, true)
    end
  end,
})

exile.on("hero_entered", function(event)
  local hero, zone = event.hero, event.zone
  local land, via = lands.of(zone.id), event.via
  for _, quest in ipairs(quests.active(hero)) do
    if quest.zone == (land and land.zone or zone.id) or via and via.valid and via.id == "base:quest_gate" then
      begin(hero, quest)
    end
  end
end)

exile.on("base:zone_cleared", function(event)
  if not (zones.is_campaign(event.zone) or event.zone.data.vortex) then
    return
  end
  for _, hero in ipairs(event.zone:heroes()) do
    for _, quest in ipairs(by_zone()[event.zone.id] or {}) do
      if not quest.is_done and is_unfinished(quest_states(hero)[quest.id]) then
        complete(hero, quest)
      end
    end
    publish(hero)
  end
end)

local scripted_quests = lazy(function()
  return defs.list("quest", function(quest)
    return quest.is_done or quest.objective
  end)
end)

---@param hero exile.Entity
---@param quest exile.Quest
local function follow(hero, quest)
  if quest.is_done and quest.is_done(hero) then
    complete(hero, quest)
  end
  publish(hero)
end

exile.every(0.5, function(event)
  for _, quest in ipairs(scripted_quests()) do
    for _, hero in ipairs(event.zone:heroes()) do
      if quest_states(hero)[quest.id] == "told" then
        exile.try(follow, hero, quest)
      end
    end
  end
end)

exile.on("hero_created", function(event)
  for _, quest in ipairs(quest_line()) do
    if (lands.level(quest.zone) or 0) <= (event.hero.data.conquered or 0) then
      quest_states(event.hero)[quest.id] = "rewarded"
    end
  end
  publish(event.hero)
end)

exile.on("scripts_reloaded", function(event)
  for _, hero in ipairs(event.zone:heroes()) do
    exile.try(publish, hero)
  end
end)

return quests
