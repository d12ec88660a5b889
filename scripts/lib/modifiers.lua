-- Builds lists of modifiers, and puts them into words. The rules and the interface both use this module.

local defs = require("lib.defs")
local tags = require("combat.tags")

---A definition that gives something.
---@alias base.Grants { name: string?, stats: table<string, number>?, modifiers: exile.Modifier[]? }

local modifiers = {}

---The fields `stats` and `modifiers`, for a kind that gives something.
---@param fields table<string, exile.FieldSpec>
---@return table<string, exile.FieldSpec> fields
function modifiers.with_fields(fields)
  fields.stats =
    { doc = "What it adds to stats.", holds = "map", of = "stat", each = { holds = "number" }, default = {} }
  fields.modifiers =
    { doc = "What it gives beside its `stats`.", holds = "list", each = { holds = "modifier" }, default = {} }
  return fields
end

---@param stat string
---@param percent number Below 0 for less.
---@param when string? A condition.
---@return exile.Modifier
function modifiers.more(stat, percent, when)
  return { stat = stat, form = "more", value = percent, when = when }
end

---@param stat string
---@param value number
---@param when string? A condition.
---@return exile.Modifier
function modifiers.added(stat, value, when)
  return { stat = stat, value = value, when = when }
end

---What a rule is worth in an average fight, which only estimates count.
---@param damage number? The percent more damage that it amounts to.
---@param toughness number? The percent more damage that its bearer can take.
---@return exile.Modifier[]
function modifiers.worth(damage, toughness)
  local list = {}
  list[#list + 1] = damage and { stat = "base:damage", form = "more", value = damage, tags = { "average" } }
  list[#list + 1] = toughness
    and {
      stat = "base:damage_taken",
      form = "more",
      value = 1e4 / (100 + toughness) - 100,
      tags = { "average" },
    }
  return list
end

---@param modifier exile.Modifier
---@param source string?
---@param skill string?
---@return exile.Modifier
function modifiers.copy(modifier, source, skill)
  return {
    stat = modifier.stat,
    form = modifier.form,
    value = modifier.value,
    tags = modifier.tags,
    when = modifier.when,
    skill = modifier.skill or skill,
    source = modifier.source or source,
  }
end

---Adds all that a definition gives to a list.
---@param list exile.Modifier[]
---@param grants base.Grants
---@param source string? In place of the definition's name.
---@param skill string? Limits them to this skill.
---@return exile.Modifier[] list
function modifiers.append(list, grants, source, skill)
  source = source or grants.name
  for stat, value in exile.sorted_pairs(grants.stats or {}) do
    list[#list + 1] = { stat = stat, value = value, source = source, skill = skill }
  end
  for _, modifier in ipairs(grants.modifiers or {}) do
    list[#list + 1] = modifiers.copy(modifier, source, skill)
  end
  return list
end

---Rounds to hundredths, which hides the error that sums and the engine's floats leave.
---@param value number
---@return number
function modifiers.round(value)
  return math.floor(value * 100 + 0.5) / 100
end

---@param stat exile.Stat
---@param form string?
---@param value number
---@return string
local function plain_line(stat, form, value)
  local size = string.format("%.10g", math.abs(modifiers.round(value)))
  if stat.about then
    return stat.about
  elseif form == "more" and value <= -100 then
    return ("No %s"):format(stat.name)
  elseif form == "more" then
    return (value < 0 and "%s%% less %s" or "%s%% more %s"):format(size, stat.name)
  elseif form == "increased" then
    return (value < 0 and "%s%% reduced %s" or "%s%% increased %s"):format(size, stat.name)
  elseif form == "override" then
    return ("Your %s is always %s"):format(stat.name, modifiers.round(value) .. stat.unit)
  end
  return string.format("%+.10g%s %s", modifiers.round(value), stat.unit, stat.name)
end

---A modifier's line in a tooltip. One that only estimates count has none.
---@param modifier exile.Modifier
---@return string?
function modifiers.line(modifier)
  local stat = defs.find("stat", modifier.stat)
  if not stat then
    return nil
  end
  local line = plain_line(stat, modifier.form, modifier.value or 1)
  local skill, condition = defs.find("skill", modifier.skill), defs.find("condition", modifier.when)
  for _, tag in ipairs(modifier.tags or {}) do
    if tag == "average" then
      return nil
    end
    line = ("%s (%s)"):format(line, tags.name(tag))
  end
  line = condition and ("%s (%s)"):format(line, condition.name) or line
  return skill and skill.name .. ": " .. line or line
end

return modifiers
