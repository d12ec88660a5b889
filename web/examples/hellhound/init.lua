-- Try a size of 3, or another glow.
local SIZE = 1.8
local GLOW = "#ff6010"
local DYE = { "#200000", "#c02808", "#ffd060" }

exile.define.monster("hellhound", {
  extends = "base:bone_hound",
  name = "Hellhound",
  size = SIZE,
  glow = GLOW,
  dye = DYE,
  life = 80,
  speed = 5,
})

-- It joins the packs beyond the Quest Gate.
exile.patch.encounter("base:canyon", function(canyon)
  table.insert(canyon.monsters, { monster = "hellhound", weight = 10 })
end)

-- Its statue stands in place of the hideout's anvil.
exile.patch.prop("base:anvil", {
  model = "base:bone_hound",
  size = SIZE,
  glow = GLOW,
  dye = DYE,
})
