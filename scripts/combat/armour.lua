---A creature's armour, with what raises it.
---@param creature exile.Entity
---@return number
return function(creature)
  local armour = creature:stat("base:armour")
  if armour == 0 then
    return 0
  end
  return math.max(armour * (1 + creature:stat("base:armour_percent") / 100), 0)
end
