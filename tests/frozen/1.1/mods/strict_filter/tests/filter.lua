-- Filters run whenever time has passed, so a mistake in one fails this.
test.case("it copes with every item", {}, function()
  for _, id in ipairs(exile.ids.item()) do
    exile.world:drop(id, { x = 12, y = 13 })
  end
  test.advance(0.1)
  test.equal(#exile.world:entities({ kind = "item" }), #exile.ids.item())
end)
