-- The model is in art.lua.
exile.patch.prop("base:brazier", {
  model = "crystal",
  visual = exile.define.visual("soul_light", {
    light = { color = "#50e0ff", radius = 4 },
  }),
})
