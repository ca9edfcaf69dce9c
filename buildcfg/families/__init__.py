"""The families of forks, one package each. `project.family.Family` declares the hooks that they implement."""
