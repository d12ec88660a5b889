-- The effects that make one monster of a pack its leader. Their names go before its own.

exile.define.effect(
  "leader",
  { name = "Elder", life = 2.2, poise = 2, size = 1.2, aura = "#fbbf24", glow = "#fbbf2470" }
)
exile.define.effect("savage", {
  extends = "leader",
  name = "Savage",
  damage = 1.5,
  aura = "#ef4444",
  glow = "#ef444490",
  dye = { "#18000070", "#b0282070", "#ffd0b050" },
})
exile.define.effect("ironclad", {
  extends = "leader",
  name = "Ironclad",
  life = 3.2,
  poise = 4,
  aura = "#93c5fd",
  glow = "#93c5fd70",
  dye = { "#080a10a0", "#506078a0", "#e0f0ffa0" },
})
exile.define.effect("swift", {
  extends = "leader",
  name = "Swift",
  speed = 1.3,
  action_speed = 1.35,
  aura = "#fde047",
  glow = "#fde04770",
})
