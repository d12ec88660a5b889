-- Which places on the atlas, and which nodes of its tree, can be reached. The rules and the interface both use this.

local defs = require("lib.defs")

---@alias base.AtlasNode exile.AtlasMap|exile.AtlasPassive

local graph = {}

---@type table<string, table<string, string[]>>
local neighbours_by_kind = {}

---@param kind string
---@param id string
---@return string[]
local function neighbours(kind, id)
  if not neighbours_by_kind[kind] then
    local all = {}
    for _, node in ipairs(defs.list(kind)) do
      all[node.id] = all[node.id] or {}
      for _, other in ipairs(node.links) do
        all[other] = all[other] or {}
        table.insert(all[node.id], other)
        table.insert(all[other], node.id)
      end
    end
    neighbours_by_kind[kind] = all
  end
  return neighbours_by_kind[kind][id] or {}
end

---@param kind string
---@param node base.AtlasNode
---@param done table<string, boolean>
---@return boolean
function graph.is_reachable(kind, node, done)
  for _, other in ipairs(neighbours(kind, node.id)) do
    if done[other] then
      return true
    end
  end
  return done[node.id] or not node.links[1]
end

---Whether every other taken node would still be joined to a root without this one.
---@param id string
---@param taken table<string, boolean>
---@return boolean
function graph.can_refund(id, taken)
  local joined, queue, count = {}, {}, 0
  for _, node in ipairs(defs.list("atlas_passive")) do
    if taken[node.id] and node.id ~= id then
      count = count + 1
      if not node.links[1] then
        joined[node.id], queue[#queue + 1] = true, node.id
      end
    end
  end
  for _, reached in ipairs(queue) do
    for _, other in ipairs(neighbours("atlas_passive", reached)) do
      if taken[other] and other ~= id and not joined[other] then
        joined[other], queue[#queue + 1] = true, other
      end
    end
  end
  return taken[id] == true and #queue == count
end

return graph
