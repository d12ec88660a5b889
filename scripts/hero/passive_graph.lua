-- Which passives can be taken or refunded. The rules and the interface both use this module.

local defs = require("lib.defs")
local lazy = require("lib.lazy")

local passive_graph = {}

---@type fun(): exile.Passive[]
passive_graph.all = lazy(function()
  return defs.list("passive")
end)

---The ids of the taken passives whose mod is missing.
---@param taken table<string, boolean>
---@return string[]
function passive_graph.missing(taken)
  local missing = {}
  for id in pairs(taken) do
    if not defs.find("passive", id) then
      missing[#missing + 1] = id
    end
  end
  return missing
end

---@type table<string, string[]>?
local neighbours = nil

---@param id string
---@return string[]
local function neighbours_of(id)
  if not neighbours then
    neighbours = {}
    for _, passive in ipairs(passive_graph.all()) do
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
function passive_graph.can_take(taken, passive)
  local is_reached = #passive.links == 0
  for _, other in ipairs(neighbours_of(passive.id)) do
    is_reached = is_reached or taken[other] == true
  end
  return is_reached and not taken[passive.id]
end

---How many taken passives are connected to a root, not passing through `without`.
---@param taken table<string, boolean>
---@param without string?
---@return integer
local function count_connected(taken, without)
  local queue = {}
  local is_queued = { [without or ""] = true }
  for id in pairs(taken) do
    local passive = defs.find("passive", id)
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

---Whether a passive is taken, and refunding it would cut no other off from the roots.
---@param taken table<string, boolean>
---@param passive exile.Passive
---@return boolean
function passive_graph.can_refund(taken, passive)
  return taken[passive.id] == true and count_connected(taken, passive.id) >= count_connected(taken) - 1
end

return passive_graph
