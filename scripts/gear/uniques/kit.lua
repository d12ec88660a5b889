-- Defines unique items. Each has its own model on the ground, and on the hero a recoloured look of its base.

local item_looks = require("gear.item_looks")
local powers = require("combat.powers")

---@class base.UniqueFields: exile.ItemTypeFields
---@field skill? string # The skill that it changes.
---@field gives? table<string, number> # The stats that count only for that skill.
---@field more? number # The percent more damage that this skill deals.
---@field power? base.PowerFields # Its rule, for that skill or else for all.
---@field ranges? table<string, number[]> # Its `rolls`, as the worst and the best value.

---@param id string
---@param base string
---@param level integer
---@param fields base.UniqueFields
return function(id, base, level, fields)
  local list, rolls = fields.modifiers or {}, {}
  if fields.power then
    list[#list + 1] = { stat = powers.define("_" .. id, fields.power), skill = fields.skill }
  end
  for stat, value in exile.sorted_pairs(fields.gives or {}) do
    list[#list + 1] = { stat = stat, value = value, skill = fields.skill }
  end
  list[#list + 1] = fields.more
    and { stat = "damage", form = "more", value = fields.more, skill = fields.skill }
  for stat, range in pairs(fields.ranges or {}) do
    rolls[stat] = { min = range[1], max = range[2] }
  end
  exile.define.item(id, {
    extends = base,
    name = fields.name,
    about = fields.about,
    model = "loot_" .. id,
    look = item_looks.define(id, fields.name),
    level = level,
    unique = true,
    set = fields.set,
    visual = "great_beam",
    weight = fields.weight or 1,
    scaled = fields.scaled,
    stats = fields.stats,
    modifiers = list,
    rolls = rolls,
  })
end
