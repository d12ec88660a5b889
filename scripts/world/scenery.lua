-- Props that are there to be looked at.

exile.define.prop(
  "brazier",
  { name = "Brazier", model = "brazier", radius = 0.25, light = { color = "#ff8a30c0", radius = 4.5 } }
)
exile.define.prop("rib_arch", { name = "Ribs", model = "rib_arch", radius = 0.8 })
exile.define.prop("great_skull", { name = "Skull", model = "great_skull", radius = 0.7 })
exile.define.prop("dead_tree", { name = "Dead Tree", model = "dead_tree", radius = 0.3 })
exile.define.prop("mangrove", { name = "Mangrove", model = "mangrove", radius = 0.5 })
exile.define.prop("blood_tree", { name = "Blood Tree", model = "blood_tree", radius = 0.4 })
exile.define.prop("mine_timber", { name = "Timber", model = "mine_timber", radius = 0.5 })
exile.define.prop("ruined_pillar", { name = "Pillar", model = "ruined_pillar", radius = 0.45 })
