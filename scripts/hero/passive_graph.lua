-- Which passives can be taken or refunded, and the shortest ways to them. The rules and the interface both use this
-- module.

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

---@type fun(): table<string, string[]>
local neighbours = lazy(function()
  local by_id = {}
  for _, passive in ipairs(passive_graph.all()) do
    by_id[passive.id] = {}
  end
  for _, passive in ipairs(passive_graph.all()) do
    for _, other in ipairs(passive.links) do
      table.insert(by_id[passive.id], other)
      table.insert(by_id[other], passive.id)
    end
  end
  return by_id
end)

---The classes that have a root of their own.
---@type fun(): table<string, boolean>
local rooted_classes = lazy(function()
  local classes = {}
  for _, passive in ipairs(passive_graph.all()) do
    classes[passive.style or ""] = true
  end
  return classes
end)

---Whether a path of that class can begin at a passive. A class without a root of its own can begin at any.
---@param passive exile.Passive
---@param class string
---@return boolean
function passive_graph.is_root(passive, class)
  if passive.style then
    return passive.style == class or not rooted_classes()[class]
  end
  return #passive.links == 0
end

---@param taken table<string, boolean>
---@param passive exile.Passive
---@param class string
---@return boolean
function passive_graph.can_take(taken, passive, class)
  local is_reached = passive_graph.is_root(passive, class)
  for _, other in ipairs(neighbours()[passive.id]) do
    is_reached = is_reached or taken[other] == true
  end
  return is_reached and not taken[passive.id]
end

---For each passive that is not taken and can be reached, the one before it on the shortest way, or false at its start.
---@param taken table<string, boolean>
---@param class string
---@param is_avoided? fun(passive: exile.Passive): any No way leads through these, though one may end there.
---@return table<string, string|false> previous
---@return string[] order The nearest first.
function passive_graph.ways(taken, class, is_avoided)
  local previous, queue = {}, {}
  for _, passive in ipairs(passive_graph.all()) do
    if passive_graph.can_take(taken, passive, class) then
      previous[passive.id], queue[#queue + 1] = false, passive.id
    end
  end
  for _, id in ipairs(queue) do
    for _, other in ipairs(is_avoided and is_avoided(exile.get.passive(id)) and {} or neighbours()[id]) do
      if previous[other] == nil and not taken[other] then
        previous[other], queue[#queue + 1] = id, other
      end
    end
  end
  return previous, queue
end

---@param passive exile.Passive
---@return boolean
function passive_graph.is_keystone(passive)
  return passive.rank == "keystone"
end

---The passives to take in order to get one, which is the last. It is empty if there is no way, or it is taken.
---@param previous table<string, string|false> From `ways`.
---@param goal string
---@return string[]
function passive_graph.path(previous, goal)
  local path = {}
  ---@type string|false
  local id = previous[goal] ~= nil and goal
  while id do
    table.insert(path, 1, id)
    id = previous[id]
  end
  return path
end

---The taken passives that are connected to a root, not passing through `without`, the nearest first.
---@param taken table<string, boolean>
---@param class string
---@param without string?
---@return string[]
function passive_graph.connected(taken, class, without)
  local queue = {}
  local is_queued = { [without or ""] = true }
  for id in exile.sorted_pairs(taken) do
    local passive = defs.find("passive", id)
    if passive and passive_graph.is_root(passive, class) and not is_queued[id] then
      queue[#queue + 1] = id
      is_queued[id] = true
    end
  end
  for _, id in ipairs(queue) do
    for _, other in ipairs(neighbours()[id]) do
      if taken[other] and not is_queued[other] then
        queue[#queue + 1] = other
        is_queued[other] = true
      end
    end
  end
  return queue
end

---Whether a passive is taken, and refunding it would cut no other off from the roots.
---@param taken table<string, boolean>
---@param passive exile.Passive
---@param class string
---@return boolean
function passive_graph.can_refund(taken, passive, class)
  return taken[passive.id] == true
    and #passive_graph.connected(taken, class, passive.id) >= #passive_graph.connected(taken, class) - 1
end

return passive_graph
