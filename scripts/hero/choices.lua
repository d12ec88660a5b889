-- Which skills and passives are open to a hero. Rules and the interface both read this.

local known = require("lib.known")
local lists = require("lib.lists")
local once = require("lib.once")

---What the rules show of a hero, as `base_sheet`.
---@class base.Sheet
---@field level integer
---@field style string
---@field points integer # Passive points that are left.
---@field passives table<string, boolean>
---@field stats table<string, number> # As the rules read them, with all effects and every mod's bonuses.
---@field armour number # With what raises it.
---@field resisted table<string, number> # The share that is taken off a hit where the hero is, by type of damage.

local choices = { SLOTS = 5 }

---Every style, the default first.
---@type fun(): exile.Style[]
choices.styles = once(function()
  return lists.sorted(lists.of("style"), "order")
end)

---@type fun(): exile.Passive[]
choices.passives = once(function()
  return lists.of("passive")
end)

---Those of the taken passives whose mod is away.
---@param taken table<string, boolean>
---@return string[]
function choices.absent(taken)
  local absent = {}
  for id in pairs(taken) do
    if not known("passive", id) then
      absent[#absent + 1] = id
    end
  end
  return absent
end

---@type table<string, exile.Skill[]>
local skills_by_slot = {}

---What can go in a slot, in the order it is unlocked.
---@param style string
---@param slot integer
---@return exile.Skill[]
function choices.skills(style, slot)
  local key = style .. slot
  skills_by_slot[key] = skills_by_slot[key]
    or lists.sorted(
      lists.of("skill", function(skill)
        return skill.style == style and skill.slot == slot
      end),
      "level"
    )
  return skills_by_slot[key]
end

---@type table<string, string[]>?
local neighbours = nil

---@param id string
---@return string[]
local function neighbours_of(id)
  if not neighbours then
    neighbours = {}
    for _, passive in ipairs(choices.passives()) do
      for _, other in ipairs(passive.links) do
        neighbours[passive.id] = neighbours[passive.id] or {}
        neighbours[other] = neighbours[other] or {}
        table.insert(neighbours[passive.id], other)
        table.insert(neighbours[other], passive.id)
      end
    end
  end
  return neighbours[id] or {}
end

---@param taken table<string, boolean>
---@param passive exile.Passive
---@return boolean
function choices.can_take(taken, passive)
  local is_reached = #passive.links == 0
  for _, other in ipairs(neighbours_of(passive.id)) do
    is_reached = is_reached or taken[other] == true
  end
  return is_reached and not taken[passive.id]
end

---How many of those taken hang together with a root, if one is left out.
---@param taken table<string, boolean>
---@param without string?
---@return integer
local function rooted(taken, without)
  local queue = {}
  local is_queued = { [without or ""] = true }
  for id in pairs(taken) do
    local passive = known("passive", id)
    if passive and #passive.links == 0 and not is_queued[id] then
      queue[#queue + 1] = id
      is_queued[id] = true
    end
  end
  for _, id in ipairs(queue) do
    for _, other in ipairs(neighbours_of(id)) do
      if taken[other] and not is_queued[other] then
        queue[#queue + 1] = other
        is_queued[other] = true
      end
    end
  end
  return #queue
end

---Whether it is taken, and no other hangs on it alone.
---@param taken table<string, boolean>
---@param passive exile.Passive
---@return boolean
function choices.can_refund(taken, passive)
  return taken[passive.id] == true and rooted(taken, passive.id) >= rooted(taken) - 1
end

return choices
