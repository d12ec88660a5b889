-- Looking up and listing definitions. None of this works while scripts load.

local defs = {}

---@type table<string, table<string, boolean>>
local ids_by_kind = {}

---A definition by its full id, or nil if there is none, as for an id in a save whose mod is missing.
---@param kind string
---@param id any
---@return any
function defs.find(kind, id)
  local ids = ids_by_kind[kind]
  if not ids then
    ids = {}
    for _, defined_id in ipairs(exile.ids[kind]()) do
      ids[defined_id] = true
    end
    ids_by_kind[kind] = ids
  end
  return ids[id] and exile.get[kind](id) or nil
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
