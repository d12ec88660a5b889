-- Looking up and listing definitions. None of this works while scripts load.

local defs = {}

-- Each id's definition, or true until it is first asked for. A hit looks up a dozen, so none goes to the engine twice.
---@type table<string, table<string, any>>
local found_by_kind = {}

---A definition by its full id, or nil if there is none, as for an id in a save whose mod is missing.
---@param kind string
---@param id any
---@return any
function defs.find(kind, id)
  local found = found_by_kind[kind]
  if not found then
    found = {}
    for _, defined_id in ipairs(exile.ids[kind]()) do
      found[defined_id] = true
    end
    found_by_kind[kind] = found
  end
  if found[id] == true then
    found[id] = exile.get[kind](id)
  end
  return found[id]
end

---The definitions of a kind that pass a test, in order of id.
---@param kind string
---@param is_wanted? fun(definition: any): any
---@return any[]
function defs.list(kind, is_wanted)
  local found = {}
  for _, id in ipairs(exile.ids[kind]()) do
    local definition = exile.get[kind](id)
    if not is_wanted or is_wanted(definition) then
      found[#found + 1] = definition
    end
  end
  return found
end

---Sorts definitions by one field, and equal ones by id.
---@generic T
---@param definitions T[]
---@param field string
---@return T[]
function defs.sort_by(definitions, field)
  table.sort(definitions, function(a, b)
    return a[field] < b[field] or a[field] == b[field] and a.id < b.id
  end)
  return definitions
end

---The game that is being played.
---@return exile.GameRules
function defs.game()
  return exile.get.game(exile.ids.game()[1])
end

return defs
