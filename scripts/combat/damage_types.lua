-- The types of damage, each with the stats that raise it, resist it and convert to it.

exile.declare.field("damage_type", "boost", {
  doc = "The stat that raises it, in percent.",
  holds = "id",
  of = "stat",
  optional = true,
})
exile.declare.field("damage_type", "resistance", {
  doc = "The stat that lessens it, in percent. Without one, armour lessens the hits of skills.",
  holds = "id",
  of = "stat",
  optional = true,
})
exile.declare.field("damage_type", "conversion", {
  doc = "The stat that turns so many percent of a hero's hits into it.",
  holds = "id",
  of = "stat",
  optional = true,
})

---@param id string
---@return string stat
local function define_boost(id)
  local means = { { stat = "damage", tags = { id } } }
  return exile.define.stat(
    id .. "_damage",
    { name = id .. " damage", unit = "%", group = "offence", means = means }
  )
end

exile.define.damage_type(
  "physical",
  { name = "Physical", color = "#fff1d6", boost = define_boost("physical") }
)
exile.define.damage_type("spirit", { name = "Spirit", color = "#8fdcff", visual = "hit_spirit" })

for _, element in ipairs({
  { id = "fire", name = "Fire", color = "#ff9a3c" },
  { id = "cold", name = "Cold", color = "#a8e0ff" },
  { id = "lightning", name = "Lightning", color = "#f4ec70" },
  { id = "poison", name = "Poison", color = "#7ee06a" },
}) do
  exile.define.damage_type(element.id, {
    name = element.name,
    color = element.color,
    visual = "hit_" .. element.id,
    boost = define_boost(element.id),
    resistance = exile.define.stat(element.id .. "_resistance", {
      name = element.id .. " resistance",
      label = element.name .. " resistance",
      unit = "%",
      group = "defence",
    }),
    conversion = exile.define.stat(
      "as_" .. element.id,
      { name = "of damage converted to " .. element.id, unit = "%", group = "offence" }
    ),
  })
end
