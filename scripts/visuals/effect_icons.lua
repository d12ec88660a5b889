-- The icons of buffs and ailments, and the words for what their numbers do not say.

exile.declare.field("effect", "icon", {
  doc = "Shows it beside the hero's life, with its time. One with only a `mark` shows as a gem of that colour.",
  holds = "id",
  of = "model",
  optional = true,
})
exile.declare.field("effect", "about", { doc = "A line of its tooltip.", holds = "text", optional = true })

local LOOKS = {
  away = { icon = "icon_hourglass", about = "This player has lost the connection." },
  bleeding = { icon = "icon_bleeding", about = "You take physical damage over time. A life draught ends it." },
  blessed = { icon = "icon_might" },
  bloodlust = { icon = "icon_rage" },
  breathless = { icon = "icon_hourglass", about = "Last Breath cannot save you again until this ends." },
  burning = { icon = "icon_burning", about = "You take fire damage over time. A life draught ends it." },
  chilled = { icon = "icon_chilled" },
  crescendo = { icon = "rune_crescendo" },
  deadeye = { icon = "icon_eye" },
  exposed = { icon = "icon_exposed" },
  focused = { icon = "icon_eye" },
  fortified = { icon = "rune_fortify" },
  fury = { icon = "icon_rage" },
  haste = { icon = "icon_haste" },
  ice_armour = { icon = "icon_stone" },
  iron = { icon = "icon_stone" },
  keen = { icon = "rune_keen_edge" },
  lucky = { icon = "icon_fortune" },
  onrush = { icon = "icon_haste" },
  poisoned = { icon = "icon_poisoned", about = "You take poison damage over time. A life draught ends it." },
  roused = { icon = "icon_might" },
  sanctuary = { icon = "icon_sanctuary", about = "You neither take nor deal damage inside the ring." },
  shielded = { icon = "icon_stone" },
  shocked = { icon = "icon_shocked" },
  surge = { icon = "icon_dodge" },
  winged = { icon = "icon_haste" },
}

for id, fields in exile.sorted_pairs(LOOKS) do
  exile.patch.effect(id, fields)
end
