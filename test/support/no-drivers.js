// Stands in for the drivers and the saves where rules are tested without a board.
export {};
