-- Answers the interface's question of where a number comes from, in the shown value `base_explained`.

local defs = require("lib.defs")
local offence = require("combat.offence")
local requests = require("rules.requests")

---@class base.Explained
---@field topic string # The id of the stat or the skill that was asked about.
---@field parts exile.Contribution[]

local MAX_PARTS = 120
-- The multipliers of effects, each with the stat that does the same.
local STATS_BY_ATTRIBUTE = {
  life = "base:life",
  poise = "base:poise",
  speed = "base:speed",
  action_speed = "base:haste",
  damage = "base:total_damage",
  damage_taken = "base:damage_taken",
}

---@param parts exile.Contribution[]
---@param hero exile.Entity
---@param stat string
---@param query exile.Query?
local function add_stat(parts, hero, stat, query)
  for _, part in ipairs(defs.find("stat", stat) and hero:explain(stat, query) or {}) do
    parts[#parts + 1] = #parts < MAX_PARTS and part or nil
  end
end

---Adds all that makes one of the engine's numbers: the hero's own value, the stats that change it, and effects.
---@param parts exile.Contribution[]
---@param hero exile.Entity
---@param attribute string
---@param query exile.Query?
local function add_attribute(parts, hero, attribute, query)
  ---@param source string
  ---@param form string
  ---@param value number
  local function add(source, form, value)
    local stat = STATS_BY_ATTRIBUTE[attribute]
    parts[#parts + 1] = { source = source, stat = stat, form = form, value = value, when = {}, counts = true }
  end

  if attribute == "life" and hero.definition then
    add(hero.definition.name, "added", hero.definition.life)
  end
  for _, id in ipairs(hero:given_stats()) do
    local stat = exile.get.stat(id)
    if stat.adds == attribute or stat.raises == attribute then
      add_stat(parts, hero, id, query)
    end
  end
  for _, effect in ipairs(STATS_BY_ATTRIBUTE[attribute] and defs.list("effect") or {}) do
    local stacks = effect[attribute] ~= 1 and hero:stacks(effect.id) or 0
    if stacks > 0 then
      add(effect.name, "more", math.max((effect[attribute] - 1) * stacks, -1) * 100)
    end
  end
end

-- `data.stat` or `data.skill` names the topic. A skill's answer is about its damage.
requests.on("base_explain", function(hero, data)
  local stat, skill = defs.find("stat", data.stat), defs.find("skill", data.skill)
  local parts = {}
  if skill then
    local query = offence.plan(hero, skill, false).query
    add_stat(parts, hero, "base:weapon_damage", query)
    add_stat(parts, hero, "base:damage", query)
    add_attribute(parts, hero, "damage", query)
  elseif stat and (stat.adds or stat.raises) then
    add_attribute(parts, hero, stat.adds or stat.raises)
  elseif stat then
    add_stat(parts, hero, stat.id)
    for _, damage_type in ipairs(defs.list("damage_type")) do
      if damage_type.resistance == stat.id then
        add_stat(parts, hero, "base:resistances")
      end
    end
  end
  local topic = skill or stat
  hero:show("base_explained", topic and { topic = topic.id, parts = parts })
end)
