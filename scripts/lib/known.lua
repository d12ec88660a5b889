-- Looks up what a save may name although its mod is away.

---@type table<string, table<string, boolean>>
local ids_by_kind = {}

---A definition by its full id, or nil if there is none. Not while scripts load.
---@param kind string
---@param id any
---@return any
return function(kind, id)
  local ids = ids_by_kind[kind]
  if not ids then
    ids = {}
    for _, own in ipairs(exile.ids[kind]()) do
      ids[own] = true
    end
    ids_by_kind[kind] = ids
  end
  return ids[id] and exile.get[kind](id) or nil
end
