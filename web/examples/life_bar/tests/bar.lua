test.case("the bar says the hero's life", {}, function()
  test.advance(0.1)
  test.equal(test.labels[#test.labels], math.ceil(test.hero.life) .. " life")
end)
