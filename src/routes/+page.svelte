<h1>Pocket Table</h1>
