-- The kind `slot`, and the slots that a hero has.

exile.declare.kind("slot", {
  doc = "A sort of gear, and the places where a hero wears it.",
  fields = {
    name = { doc = "What players read.", holds = "text" },
    places = {
      doc = "The places, as items are `put` in them, that each take one. Begin a mod's with its id.",
      holds = "list",
      each = { holds = "text" },
      default = {},
    },
    icon = { doc = "The picture of an empty one.", holds = "id", of = "model", optional = true },
    order = { doc = "Its place among the others.", holds = "number", default = 100 },
  },
})

local SLOTS = {
  { "weapon", "Weapon", "loot_sword" },
  { "helmet", "Helmet", "loot_helmet" },
  { "body", "Body armour", "loot_armour" },
  { "gloves", "Gloves", "loot_gloves" },
  { "boots", "Boots", "loot_boots" },
  { "belt", "Belt", "loot_belt" },
  { "amulet", "Amulet", "loot_amulet" },
  { "ring", "Ring", "loot_ring", { "left_ring", "right_ring" } },
  { "off_hand", "Off-hand", "loot_shield" },
  { "flask", "Flask", "loot_flask", { "left_flask", "right_flask" } },
  { "map", "Map", "loot_map", {} },
}

for order, slot in ipairs(SLOTS) do
  exile.define.slot(
    slot[1],
    { name = slot[2], icon = slot[3], places = slot[4] or { slot[1] }, order = order }
  )
end
