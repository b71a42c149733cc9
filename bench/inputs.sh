# shellcheck shell=bash
# Large inputs for scripts/bench, made afresh from $seed.
# shellcheck disable=SC2154

# cube_yard THINGS: a floor with boxes on it, as dense however many there are. Every yard has the
# same middle, and unseen walls keep the player there, so only the level's size differs.
cube_yard() {
    awk -v things="$1" -v seed="$seed" 'BEGIN {
        srand(seed); side = 6 * (sqrt(things) + 3)
        print "format: 1\ngame: cube\nname: Yard\nstart: [0, 0.5, 0]\nthings:"
        printf "  - {at: [0, -1, 0], size: [%d, 2, %d]}\n", side, side
        print "  - {at: [0, 90, 0], size: [2, 2, 2], goal: true}"
        for (way = -36; way <= 36; way += 72) {
            printf "  - {at: [%d, 40, 0], size: [1, 80, 73], look: hidden}\n", way
            printf "  - {at: [0, 40, %d], size: [73, 80, 1], look: hidden}\n", way
        }
        split("concrete brick wood rust", materials, " ")
        for (i = 1; i <= things - 6; i++) {
            angle = i * 2.39996; out = 2 + 3.4 * sqrt(i); high = 0.3 + 2 * rand()
            printf "  - {at: [%.2f, %.2f, %.2f], size: [%.2f, %.2f, %.2f], turn: [0, %d, 0], " \
                "material: %s}\n", out * cos(angle), high / 2, out * sin(angle), 1 + 2 * rand(), high,
                1 + 2 * rand(), 90 * rand(), materials[1 + i % 4]
        }
    }'
}

# cube_romp SECONDS: running and jumping at random.
cube_romp() {
    awk -v seconds="$1" -v seed="$seed" 'BEGIN {
        srand(seed)
        for (tick = 0; tick < 120 * seconds; tick += 40) {
            angle += 3 * (rand() - 0.5)
            printf "%d move=%.3f,%.3f jump=%d\n", tick, sin(angle), cos(angle), rand() < 0.4
        }
    }'
}
