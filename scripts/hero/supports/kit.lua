-- Defines supports, whose icons have their ids.

local modifiers = require("lib.modifiers")
local powers = require("combat.powers")

---@class base.SupportFields: exile.SupportFields, exile.StatPowerFields
---@field more? number # The percent more damage that its skill deals.
---@field cost? number # The percent more that its skill costs.
---@field worth? number # The percent more damage that its rule amounts to in an average fight.
---@field toughness? number # The same for toughness.

local kit = {
  -- A skill deals damage if it has one of these tags.
  DAMAGING = { "hit", "minion" },
}

---@param color string That of all supports of one file.
---@return fun(id: string, level: integer, fields: base.SupportFields)
function kit.definer(color)
  return function(id, level, fields)
    local list = fields.modifiers or {}
    list[#list + 1] = fields.more and modifiers.more("base:damage", fields.more)
    list[#list + 1] = fields.cost and modifiers.more("base:cost", fields.cost)
    for _, modifier in ipairs(modifiers.worth(fields.worth, fields.toughness)) do
      list[#list + 1] = modifier
    end
    exile.define.support(id, {
      name = fields.name,
      about = fields.about,
      icon = "rune_" .. id,
      color = color,
      level = level,
      needs = fields.needs,
      needs_one = fields.needs_one,
      excludes = fields.excludes,
      stats = fields.stats,
      modifiers = list,
      power = powers.moments_of(fields) --[[@as exile.SupportPowerFields]],
    })
  end
end

return kit
