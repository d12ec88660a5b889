-- The quest line: each quest is to clear one zone. Its giver tells of it, and has a reward afterwards.
-- The quest gate waits for neither.

local lists = require("lib.lists")
local rolling = require("gear.rolling")
local sheet = require("hero.sheet")
local travel = require("rules.travel")
local zones = require("rules.zones")

exile.declare.kind("quest", {
  doc = "One step of the campaign. Quests follow each other by the levels of their zones.",
  fields = {
    name = { doc = "What players read.", holds = "text" },
    zone = { doc = "The zone to clear. It must have a level.", holds = "id", of = "zone" },
    giver = { doc = "Who tells of it: a prop with `topics`.", holds = "id", of = "prop" },
    briefing = { doc = "What the giver says before.", holds = "text" },
    thanks = { doc = "And afterwards.", holds = "text" },
    items = {
      doc = "The reward, and how many of each.",
      holds = "map",
      of = "item",
      each = { holds = "integer", min = 1, max = 1e6 },
      default = {},
    },
    points = { doc = "The passive points that it gives.", holds = "integer", min = 0, max = 100, default = 0 },
  },
})

---@alias base.Progress "told"|"cleared"|"rewarded"

local quests = {}

---@return exile.Quest[]
local function line()
  local all = lists.of("quest")
  table.sort(all, function(a, b)
    local first, second = exile.get.zone(a.zone).level or 0, exile.get.zone(b.zone).level or 0
    return first < second or first == second and a.id < b.id
  end)
  return all
end

---@param hero exile.Entity
---@return table<string, base.Progress>
local function progress(hero)
  hero.data.quests = hero.data.quests or {}
  return hero.data.quests
end

---The first that is not done; nil after the campaign.
---@param hero exile.Entity
---@return exile.Quest?
function quests.current(hero)
  for _, quest in ipairs(line()) do
    if (progress(hero)[quest.id] or "told") == "told" then
      return quest
    end
  end
  return nil
end

---The quest that someone has something to say about, a reward first.
---@param hero exile.Entity
---@param giver string? Only this one's.
---@return exile.Quest?
function quests.news(hero, giver)
  for _, quest in ipairs(line()) do
    if progress(hero)[quest.id] == "cleared" and quest.giver == (giver or quest.giver) then
      return quest
    end
  end
  local current = quests.current(hero)
  return current and not progress(hero)[current.id] and current.giver == (giver or current.giver) and current
    or nil
end

---@param hero exile.Entity
local function publish(hero)
  local log, current = {}, quests.current(hero)
  for _, quest in ipairs(line()) do
    local state = progress(hero)[quest.id] or quest == current and "told"
    log[#log + 1] = state and { id = quest.id, state = state } or nil
  end
  hero:show("base_quests", log)
end

---@param hero exile.Entity
---@param quest exile.Quest
local function reward(hero, quest)
  for id, count in exile.sorted_pairs(quest.items) do
    if exile.get.item(id).slot then
      for _ = 1, count do
        local level = exile.get.item(id).slot == "map" and 1 or (exile.get.zone(quest.zone).level or 0) + 1
        rolling.roll(hero:give(id, { level = level }), "rare")
      end
    else
      hero:give(id, { count = count })
    end
  end
  hero.data.quest_points = (hero.data.quest_points or 0) + quest.points
  sheet.refresh(hero)
  hero.zone:play("quest_done", hero.at)
end

---What a giver says about a quest, and the hero's answer.
---@param hero exile.Entity
---@param quest exile.Quest
---@return string words
---@return exile.Choice answer
function quests.speech(hero, quest)
  if progress(hero)[quest.id] ~= "cleared" then
    return quest.briefing, { label = "I will go.", note = exile.get.zone(quest.zone).name, value = "quest" }
  end
  local gifts = { "" }
  for id, count in exile.sorted_pairs(quest.items) do
    gifts[#gifts + 1] = count .. " " .. exile.get.item(id).name
  end
  gifts[#gifts + 1] = quest.points > 0 and "Passive points: " .. quest.points or nil
  return quest.thanks, { label = "Take the reward.", note = table.concat(gifts, "\n"), value = "quest" }
end

---The hero has given that answer.
---@param hero exile.Entity
---@param quest exile.Quest
function quests.advance(hero, quest)
  local is_cleared = progress(hero)[quest.id] == "cleared"
  progress(hero)[quest.id] = is_cleared and "rewarded" or "told"
  if is_cleared then
    reward(hero, quest)
  end
  publish(hero)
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
    local quest, lands = quests.current(hero), zones.campaign()
    if quest then
      quests.advance(hero, quest)
    end
    if quest or #lands > 0 then
      travel.enter(hero, quest and quest.zone or lands[#lands].id, gate)
    end
  end,
})

exile.on("base:zone_cleared", function(event)
  for _, hero in ipairs(zones.is_campaign(event.zone) and event.zone:heroes() or {}) do
    for _, quest in ipairs(line()) do
      if quest.zone == event.zone.id and (progress(hero)[quest.id] or "told") == "told" then
        progress(hero)[quest.id] = "cleared"
        hero:notify("Quest complete: " .. quest.name)
      end
    end
    publish(hero)
  end
end)

exile.on("hero_created", function(event)
  for _, quest in ipairs(line()) do
    if (exile.get.zone(quest.zone).level or 0) <= (event.hero.data.conquered or 0) then
      progress(event.hero)[quest.id] = "rewarded"
    end
  end
  publish(event.hero)
end)

exile.on("scripts_reloaded", function(event)
  for _, hero in ipairs(event.zone:heroes()) do
    publish(hero)
  end
end)

return quests
